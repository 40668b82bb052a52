#pragma once

#include "app/painting/scene/scene.h"

#include <functional>

namespace gridwave {

/// Such as "in the queue".
QString waitingLabel(const Scene& scene);
QString poseName(const Puzzle& puzzle, int pose);

/// The key to a search's colours, shapes and arrows, wrapped to a width.
class ColourKey {
public:
    ColourKey(const Scene& scene, double width);

    double height() const { return height_; }
    QStringList texts() const;
    void paint(QPainter& painter, QPointF corner, const Theme& theme) const;

private:
    /// Paints a sign around the origin.
    using Sign = std::function<void(QPainter&, const Theme&)>;
    struct Entry {
        QString text;
        Sign sign{};
        double signWidth = 0;
        double leastWidth = 0; ///< For a text that changes, or the board would jump.
        QPointF place{};

        double width() const;
    };
    /// Entries that explain each other, and so share a line if they can.
    using Group = std::vector<Entry>;

    static Group statusesIn(const Scene& scene);
    static Group notesOn(const Scene& scene);
    static Group posesIn(const Scene& scene);
    static Group arrowsIn(const Scene& scene);

    std::vector<Entry> entries_;
    double height_ = 0;
};

} // namespace gridwave
