#include "app/editor/document/document.h"

#include "core/formats/text/line_reader.h"

#include <numeric>
#include <utility>

namespace gridwave {

constexpr std::int64_t maxHistoryBytes = std::int64_t{256} << 20;

/// A change, in the form that Qt's undo stack takes.
class Document::Command final : public QUndoCommand {
public:
    Command(Document& document, Change change, bool isApplied)
        : QUndoCommand(change.name), document_(document), change_(std::move(change)),
          isApplied_(isApplied)
    {
    }

    void redo() override
    {
        if (std::exchange(isApplied_, true))
            return;
        change_.apply(document_.levels_);
        document_.announce(change_.scope, change_.indexAfter);
    }

    void undo() override
    {
        isApplied_ = false;
        change_.revert(document_.levels_);
        document_.announce(change_.scope, change_.indexBefore);
    }

    /// A run of typing in one field is one step.
    int id() const override
    {
        const bool isTyping =
            change_.scope == Change::Scope::Title || change_.scope == Change::Scope::Notes;
        return isTyping ? 2 * change_.indexAfter + (change_.scope == Change::Scope::Title ? 0 : 1)
                        : -1;
    }

    bool mergeWith(const QUndoCommand* later) override
    {
        change_.apply = dynamic_cast<const Command&>(*later).change_.apply;
        return true;
    }

    std::int64_t heldBytes() const { return change_.heldBytes ? change_.heldBytes() : 0; }

    /// Const, because the stack hands out its commands only so.
    void forget() const { change_ = {{}, Change::Scope::List, 0, 0, {}, {}}; }

private:
    Document& document_;
    mutable Change change_;
    bool isApplied_;
};

Document::Document(Levels levels)
{
    for (const QUndoStack* history : {&ownHistory_, &lentHistory_})
        connect(history, &QUndoStack::indexChanged, this, &Document::changed);
    reset(std::move(levels));
}

Document::~Document()
{
    ownHistory_.disconnect(this); // They signal as they are destroyed.
    lentHistory_.disconnect(this);
}

void Document::setCurrentIndex(int index)
{
    if (index == current_ || index < 0 || index >= count())
        return;
    endStroke();
    current_ = index;
    emit mapReplaced();
}

void Document::lend(Levels levels)
{
    endStroke();
    if (!own_)
        own_ = {std::move(levels_), revisions_, current_, forgotten_, heldBytes_};
    history_ = &lentHistory_;
    begin(std::move(levels));
    emit changed();
}

void Document::endLoan()
{
    if (!own_)
        return;
    endStroke();
    Own own = *std::exchange(own_, std::nullopt);
    levels_ = std::move(own.levels);
    revisions_ = std::move(own.revisions);
    current_ = own.current;
    forgotten_ = own.forgotten;
    heldBytes_ = own.heldBytes;
    history_ = &ownHistory_;
    emit listChanged();
    emit mapReplaced();
    emit levelChanged(current_);
    lentHistory_.clear();
    emit changed();
}

void Document::reset(Levels levels)
{
    endStroke();
    own_.reset();
    history_ = &ownHistory_;
    begin(std::move(levels));
    setModified(false); // Clearing an empty history leaves it as it was.
}

void Document::begin(Levels levels)
{
    levels_ = std::move(levels);
    announce(Change::Scope::List, 0);
    forgotten_ = 0;
    heldBytes_ = 0;
    history_->clear();
}

void Document::apply(Change change)
{
    endStroke();
    if (change.growth > 0 && savedBytesOf(levels_) + change.growth > maxFileBytes)
        return emit refused(
            tr("A document can hold at most 256 MiB, so that its file can be opened again."));
    push(std::move(change), false);
}

void Document::push(Change change, bool isApplied)
{
    const auto stepAt = [this](int index) {
        return dynamic_cast<const Command*>(history_->command(index));
    };
    history_->push(new Command(*this, std::move(change), isApplied));
    heldBytes_ += stepAt(history_->count() - 1)->heldBytes();
    if (heldBytes_ <= maxHistoryBytes)
        return;
    heldBytes_ = 0;
    int oldestKept = history_->count();
    while (oldestKept > forgotten_
           && (oldestKept == history_->count()
               || heldBytes_ + stepAt(oldestKept - 1)->heldBytes() <= maxHistoryBytes))
        heldBytes_ += stepAt(--oldestKept)->heldBytes();
    if (forgotten_ == 0 && oldestKept > 0)
        emit historyShortened();
    for (; forgotten_ < oldestKept; ++forgotten_)
        stepAt(forgotten_)->forget();
}

void Document::beginStroke(const QString& name)
{
    endStroke();
    stroke_ = Stroke{name};
}

void Document::paint(const Painting& painting)
{
    if (!stroke_)
        return;
    const Puzzle& puzzle = *current().puzzle;
    Brush brush(currentMap(), stroke_->patch, puzzle.hasManyEnds(),
                [&](Tile upper, Tile lower) { return puzzle.mayLieOn(upper, lower); });
    painting(brush);
    announce(Change::Scope::Cells, current_);
    emit changed();
}

void Document::repaint(const Painting& painting)
{
    if (stroke_)
        std::exchange(stroke_->patch, {}).undo(currentMap());
    paint(painting);
}

void Document::endStroke()
{
    std::optional<Stroke> stroke = std::exchange(stroke_, std::nullopt);
    if (!stroke)
        return;
    if (stroke->patch.hasChanged(currentMap())) {
        const auto patch = std::make_shared<const Patch>(std::move(stroke->patch));
        const auto index = static_cast<std::size_t>(current_);
        Change change{stroke->name,
                      Change::Scope::Cells,
                      current_,
                      current_,
                      [=](Levels& levels) { patch->redo(levels[index].map); },
                      [=](Levels& levels) { patch->undo(levels[index].map); },
                      0,
                      [patch] { return patch->bytes(); }};
        push(std::move(change), true);
    }
    emit strokeEnded();
    emit changed();
}

void Document::cancelStroke()
{
    repaint([](Brush&) {});
    endStroke();
}

void Document::paintOnce(const QString& name, const Painting& painting)
{
    beginStroke(name);
    paint(painting);
    endStroke();
}

void Document::undo()
{
    endStroke();
    if (canUndo())
        history_->undo();
    emit undoneOrRedone();
}

void Document::redo()
{
    endStroke();
    history_->redo();
    emit undoneOrRedone();
}

void Document::setModified(bool isModified)
{
    endStroke();
    if (isModified)
        ownHistory_.resetClean();
    else
        ownHistory_.setClean();
    emit changed();
}

void Document::announce(Change::Scope scope, int index)
{
    const bool isAnotherMap = std::exchange(current_, index) != index;
    if (scope == Change::Scope::List) {
        revisions_.resize(levels_.size());
        std::iota(revisions_.begin(), revisions_.end(), lastRevision_ + 1);
        lastRevision_ = revisions_.back();
    } else if (scope == Change::Scope::Cells || scope == Change::Scope::Shape) {
        revisions_[static_cast<std::size_t>(index)] = ++lastRevision_;
    }
    if (scope == Change::Scope::List)
        emit listChanged();
    if (isAnotherMap || scope == Change::Scope::List || scope == Change::Scope::Shape)
        emit mapReplaced();
    else if (scope == Change::Scope::Cells)
        emit cellsChanged();
    emit levelChanged(index);
}

} // namespace gridwave
