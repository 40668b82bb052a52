#pragma once

#include "core/exercises/worksheet_maps.h"

#include <QPageSize>
#include <QStringList>

namespace gridwave {

/// One thing that a sheet asks for.
struct SheetQuestion {
    enum class Kind : std::uint8_t { Order, Table, Visited, Route };

    Kind kind;
    int points = 0;
    QString wording{}; ///< Empty for ours.
};

constexpr int mostPoints = 100;
constexpr int longestWording = 500;
constexpr int mostStatesOnPaper = 200;

/// A set of worksheets to make.
struct WorksheetOptions {
    const Puzzle* puzzle = nullptr;
    int students = 1;
    Seed seed = 1;
    QPageSize::PageSizeId paper = QPageSize::A4;
    Difficulty difficulty = Difficulty::Medium;
    const Method* method = nullptr; ///< Null for each map's own.
    std::vector<Level> maps{};      ///< If there are any, they are dealt out in turn.
    QString heading{};
    QStringList names{};
    std::vector<SheetQuestion> questions{
        {SheetQuestion::Kind::Order}, {SheetQuestion::Kind::Visited}, {SheetQuestion::Kind::Route}};
    int firstStates = 0;       ///< Only so many are asked for, or with 0 all.
    Conventions conventions{}; ///< Of the maps that are made. Those that are given keep their own.
};

/// Letter where that is usual, and otherwise A4.
QPageSize::PageSizeId localPaper();

/// Why these cannot be made, as a sentence; empty if they can.
QString faultOf(const WorksheetOptions& options);
/// Those of the first `count` students, or fewer if it is cancelled.
std::vector<Level> mapsOfSheets(const WorksheetOptions& options, int count,
                                const OnProgress& onProgress = always);

QString keyPathBeside(const QString& path);

/// The sheets and their answer key, whole or not at all. False if it is given up. Throws
/// `WriteError`.
bool writeWorksheets(const QString& path, const QString& keyPath, const WorksheetOptions& options,
                     const OnProgress& onProgress = always);

} // namespace gridwave
