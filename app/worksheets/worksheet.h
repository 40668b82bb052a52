#pragma once

#include "core/exercises/worksheet_maps.h"

#include <QPageSize>

namespace gridwave {

/// A set of worksheets to make.
struct WorksheetOptions {
    const Puzzle* puzzle = nullptr;
    int students = 1;
    Seed seed = 1;
    QPageSize::PageSizeId paper = QPageSize::A4;
};

/// Letter where that is usual, and otherwise A4.
QPageSize::PageSizeId localPaper();

/// A page for each student and then the answer key, written whole or not at all. False if it is
/// given up. Throws `ExportError`.
bool writeWorksheets(const QString& path, const WorksheetOptions& options,
                     const OnProgress& onProgress = always);

} // namespace gridwave
