#pragma once

#include "app/classroom/checking/findings.h"

namespace gridwave {

/// One piece of a report.
struct Paragraph {
    enum class Kind : std::uint8_t { Prose, Heading, Verbatim };

    QString text;
    Kind kind = Kind::Prose;
};

/// The input and both answers; nothing if there is no failure.
QList<Paragraph> evidenceOf(const Finding& finding);
/// What was tried, or what is wrong.
QList<Paragraph> adviceOf(const Finding& finding);
/// Both, to go under a picture of the map.
QList<Paragraph> detailsOf(const Finding& finding);
/// The headline and both, for a terminal.
QString reportText(const Finding& finding);
/// The gist of it, for a table.
QString remarkText(const Finding& finding);

} // namespace gridwave
