#pragma once

#include "app/compare/compared_side.h"
#include "app/panels/timeline.h"
#include "app/presenting/stage_dialog.h"
#include "core/mistakes/comparison.h"

class QBoxLayout;
class QListWidget;

namespace gridwave {

/// The gallery of mistakes, with the chosen one running beside the right search on the current map.
class CompareDialog : public StageDialog {
    Q_OBJECT

public:
    /// Without a mistake, it begins with the first. `pathStem` suggests a file for exports.
    CompareDialog(QWidget* parent, Session& session, const Mistake* mistake, QString pathStem);

private:
    void arrange(bool isPresenting) override;
    void addCommands();
    QListWidget* makeGallery();
    QBoxLayout* makeStage();
    QBoxLayout* makeTransport();

    void compareAfresh();
    void showComparison(std::optional<Comparison> comparison);
    void showMoment();
    QString statusText() const;
    void addExposingMap();
    void exportComparison();

    Session& session_;
    const Mistake* mistake_;
    QString pathStem_;
    std::optional<Comparison> comparison_;
    SearchTrack track_;
    Player player_{track_};
    Actions& actions_ = commands();
    QLabel* title_;
    QLabel* explanation_;
    QLabel* status_;
    ComparedSide* right_;
    ComparedSide* wrong_;
    Timeline* timeline_ = new Timeline;
    QListWidget* gallery_ = nullptr;
    QWidget* transport_ = new QWidget;
    Worker worker_;
};

} // namespace gridwave
