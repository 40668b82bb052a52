#pragma once

#include "app/io/export/export_options.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QSpinBox;

namespace gridwave {

/// The fields of the export dialog.
class ExportForm : public QWidget {
    Q_OBJECT

public:
    /// `currentFrame` is the one that a single picture shows at first.
    ExportForm(const ExportOptions& initial, Tick currentFrame);

    /// As the fields stand, even those that do not apply.
    ExportOptions choices() const;
    /// What applies of them, with every frame, whatever the two fields for them say.
    ExportOptions wholeOptions() const;
    FrameRange frames() const;

    /// Fits the frame fields to what the other fields have chosen.
    void setLastFrame(Tick lastFrame);

signals:
    void changed();

private:
    QComboBox* addChoice(const char* name, const QString& label, const QStringList& choices,
                         int chosen);
    QSpinBox* makeNumber(const char* name, const QString& description, int lowest, int highest,
                         int value);
    void addExtras(const ExportOptions& initial);
    void offerOnlyWhatARaceHas();
    void enableWhatApplies();

    ExportOptions initial_;
    Tick currentFrame_;
    std::optional<std::pair<Tick, bool>> fittedTo_;
    QFormLayout* form_;
    QComboBox* medium_;
    QComboBox* subject_;
    QComboBox* stepSize_;
    QComboBox* view_;
    QComboBox* theme_;
    QSpinBox* first_;
    QSpinBox* last_;
    QSpinBox* width_;
    QSpinBox* height_;
    QSpinBox* fps_;
    QSpinBox* seconds_;
    QComboBox* language_ = nullptr;
    QCheckBox* closeUp_ = nullptr;
    std::vector<std::pair<QCheckBox*, Part>> extras_;
};

} // namespace gridwave
