#pragma once

#include "app/editor/controls/actions.h"
#include "app/editor/document/document.h"
#include "app/painting/figure/figure_look.h"

#include <QCoreApplication>
#include <QScrollArea>

#include <vector>

class QBoxLayout;
class QLabel;

namespace gridwave {

/// What a puzzle with no map is set to. It takes the place of the drawing tools.
class SetupPanel : public QScrollArea {
    Q_DECLARE_TR_FUNCTIONS(SetupPanel)

public:
    SetupPanel(Document& document, const Actions& actions);

private:
    void refresh();
    void rebuild(const FigureLook& look);
    QWidget* controlFor(const SetupField& field);
    void set(const Setting& setting);

    Document& document_;
    QBoxLayout* column_;
    QWidget* form_ = new QWidget;
    QLabel* fault_;
    std::vector<SetupField> fields_;
    std::vector<QWidget*> controls_;
};

} // namespace gridwave
