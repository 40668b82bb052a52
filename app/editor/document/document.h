#pragma once

#include "app/editor/document/change.h"
#include "core/map/brush.h"

#include <QUndoStack>

namespace gridwave {

/// Names one state of one map. No two states ever share a revision.
using Revision = std::uint64_t;

/// A list of levels, one of them current, that changes only in steps that can be undone.
class Document : public QObject {
    Q_OBJECT

public:
    using Painting = std::function<void(Brush&)>;

    /// A document is never empty.
    explicit Document(Levels levels);
    ~Document() override;

    const Levels& levels() const { return levels_; }
    int count() const { return static_cast<int>(levels_.size()); }
    const Level& level(int index) const { return levels_.at(static_cast<std::size_t>(index)); }
    Revision revisionOf(int index) const { return revisions_.at(static_cast<std::size_t>(index)); }

    int currentIndex() const { return current_; }
    const Level& current() const { return level(current_); }
    void setCurrentIndex(int index);

    /// Puts other levels on show, as a lesson does, while the user's own wait with their history.
    /// What is done to these is lost when others are shown or the loan ends.
    void lend(Levels levels);
    void endLoan();
    bool isLent() const { return own_.has_value(); }
    /// The user's, on show or not. They are what is saved, and what `isModified` speaks of.
    const Levels& ownLevels() const { return own_ ? own_->levels : levels_; }
    const Level& ownCurrent() const
    {
        return own_ ? own_->levels.at(static_cast<std::size_t>(own_->current)) : current();
    }

    /// Starts afresh with other levels and no history, and ends any loan.
    void reset(Levels levels);

    /// Refuses a change that would make the document too large to save.
    void apply(Change change);

    /// A stroke shows on the current map as it is painted, and becomes one step when it ends.
    /// Whatever else changes the document ends it first.
    void beginStroke(const QString& name);
    void paint(const Painting& painting);
    void repaint(const Painting& painting); ///< In place of the stroke so far.
    void endStroke();
    void cancelStroke();
    void paintOnce(const QString& name, const Painting& painting);

    void undo();
    void redo();
    bool canUndo() const { return history_->index() > forgotten_ || hasPainted(); }
    const QUndoStack& history() const { return *history_; }

    bool isModified() const { return !ownHistory_.isClean() || (hasPainted() && !isLent()); }
    void setModified(bool isModified);

signals:
    /// Tiles of the current map changed.
    void cellsChanged();

    /// The current map is another one, or has another shape.
    void mapReplaced();

    /// Anything at all about one level changed.
    void levelChanged(int index);

    void refused(const QString& sentence);
    /// The history has reached its limit, and its oldest steps can no longer be undone.
    void historyShortened();

    void listChanged();
    void strokeEnded();
    void undoneOrRedone();

    /// Follows every change to the levels or to `isModified`.
    void changed();

private:
    class Command;

    struct Stroke {
        QString name;
        Patch patch{};
    };

    /// What waits during a loan.
    struct Own {
        Levels levels;
        std::vector<Revision> revisions;
        int current;
        int forgotten;
        std::int64_t heldBytes;
    };

    void begin(Levels levels);
    bool hasPainted() const { return stroke_ && !stroke_->patch.isEmpty(); }
    Map& currentMap() { return levels_[static_cast<std::size_t>(current_)].map; }
    void push(Change change, bool isApplied);
    void announce(Change::Scope scope, int index);

    Levels levels_;
    std::vector<Revision> revisions_;
    Revision lastRevision_ = 0;
    int current_ = 0;
    std::optional<Stroke> stroke_;
    std::optional<Own> own_;
    QUndoStack ownHistory_;
    QUndoStack lentHistory_;
    QUndoStack* history_ = &ownHistory_;
    int forgotten_ = 0;          ///< So many of its first steps are empty. Qt cannot take them out.
    std::int64_t heldBytes_ = 0; ///< At least what its steps hold.
};

} // namespace gridwave
