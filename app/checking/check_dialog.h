#pragma once

#include "app/controls/form_dialog.h"
#include "core/check/check.h"

class QLineEdit;

namespace gridwave {

/// Asks for a program and checks it. It keeps its fields from one check to the next, so that
/// mending and checking again is quick, but stores them nowhere.
class CheckDialog : public FormDialog {
    Q_OBJECT

public:
    explicit CheckDialog(QWidget* parent);

    /// Nothing if it is cancelled.
    std::optional<CheckReport> askAndCheck(const Puzzle& suggested,
                                           const std::shared_ptr<const Problem>& problem);

private:
    void addProgramFields();
    void browse();
    std::vector<std::string> commandLine() const;

    QComboBox* puzzle_;
    ProblemBox* problem_;
    QLineEdit* program_;
    QLineEdit* arguments_;
    QSpinBox* seconds_ = nullptr;
    QSpinBox* seed_ = nullptr;
};

/// The same with the dialog that `window` had before, if any.
std::optional<CheckReport> askAndCheck(QWidget* window, const Puzzle& suggested,
                                       const std::shared_ptr<const Problem>& problem);

/// The input that the program failed on, with titles and notes that say so.
std::vector<Level> failingLevelsOf(const CheckReport& report);

enum class AfterReport : std::uint8_t { Nothing, PlaySolution, Compare };

AfterReport showReport(QWidget* parent, const CheckReport& report);

} // namespace gridwave
