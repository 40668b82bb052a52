#pragma once

#include "app/homework/task_work.h"

namespace gridwave {

/// One student's work on a whole homework. Every step goes at once to a copy among the user's
/// application data, from which it is taken up again, after a crash too.
class Notebook {
public:
    /// Each task goes on from that copy or from `brought`, whichever has got further. Throws
    /// `FileFault` if `brought` does not fit. A damaged copy is set aside, and `trouble` says so.
    Notebook(Homework homework, const QString& student, const std::optional<HandIn>& brought = {});

    const Homework& homework() const { return homework_; }
    const QString& student() const { return student_; }
    const std::vector<TaskWork>& tasks() const { return tasks_; }
    TaskWork& task(int index) { return tasks_.at(static_cast<std::size_t>(index)); }
    HandIn handIn() const;

    /// To be called after every step.
    void keep();
    /// Empty if all is well with the copy.
    const QString& trouble() const { return trouble_; }

private:
    QString pathOfCopy() const;
    void replay(const HandIn& handIn);

    const Homework homework_;
    QString student_;
    std::vector<TaskWork> tasks_;
    QString trouble_;
};

} // namespace gridwave
