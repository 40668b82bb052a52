#pragma once

#include "app/compare/compared_side.h"
#include "app/controls/actions.h"
#include "app/panels/timeline.h"
#include "app/session/session.h"
#include "core/mistakes/comparison.h"

#include <QDialog>

class QBoxLayout;
class QListWidget;

namespace gridwave {

/// The gallery of mistakes, with the chosen one running beside the right search on the current map.
class CompareDialog : public QDialog {
    Q_OBJECT

public:
    /// Without a mistake, it begins with the first.
    CompareDialog(QWidget* parent, Session& session, const Mistake* mistake);

private:
    void addCommands();
    QListWidget* makeGallery();
    QBoxLayout* makeStage();
    QBoxLayout* makeTransport();

    void compareAfresh();
    void showComparison(std::optional<Comparison> comparison);
    void showMoment();
    QString statusText() const;
    void addExposingMap();

    Session& session_;
    const Mistake* mistake_;
    std::optional<Comparison> comparison_;
    SearchTrack track_;
    Player player_{track_};
    Actions actions_{*this};
    QLabel* title_;
    QLabel* explanation_;
    QLabel* status_;
    ComparedSide* right_;
    ComparedSide* wrong_;
    Timeline* timeline_ = new Timeline;
    Worker worker_;
};

} // namespace gridwave
