#include "core/formats/passed_over.h"

#include "core/formats/grids/symbols.h"

#include <algorithm>
#include <regex>
#include <utility>

namespace gridwave {
namespace {

/// The start of the line in its plain form, with one space between words.
std::string openingOf(const Line& line)
{
    constexpr std::size_t enough = 60; // The regular expressions recurse for each character.
    std::string plain;
    for (const std::string& word : line.words())
        plain += (plain.empty() ? "" : " ") + word;
    return plain.substr(0, enough);
}

/// Such as "1 4 S|.T".
bool isSizeJoinedToRow(const Line& line)
{
    static const std::regex sizeAndRow("[0-9]+ [0-9]+[^0-9]?? ?([-#*%.|STXOEABG ]{2,})");
    if (!numberIn(line.cells().substr(0, 1)))
        return false;
    const std::string opening = openingOf(line);
    std::smatch match;
    return std::regex_match(opening, match, sizeAndRow) && match[1] != "..."
        && match.str(1).find_first_not_of('-') != std::string::npos;
}

/// In another encoding, words have many different bytes, and a row has the same few.
bool repeatsForeignBytes(const Line& line)
{
    std::string bytes = line.text();
    std::erase_if(bytes, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
    const SymbolCounts counts(bytes);
    return bytes.size() > 3 && 2 * counts.of(counts.symbols().front()) >= std::ssize(bytes);
}

enum class SizeLikeness : std::uint8_t {
    None,
    AmongSizedCases, ///< Such as "14", which might as well be the number of an example.
    Certain,         ///< Such as "5 S".
};

SizeLikeness likenessToSize(const Line& line, const Line& firstRow)
{
    const auto digits =
        std::ranges::count_if(line.cells(), [](char c) { return c >= '0' && c <= '9'; });
    if (digits == 0 || line.width() > digits + 1)
        return SizeLikeness::None;
    static const std::regex numberAndMore("[0-9]+ [^ ]*[^0-9 \x7F][^ ]*");
    const std::string opening = openingOf(line);
    if (std::regex_match(opening, numberAndMore))
        return SizeLikeness::Certain;
    // A sample's output or a heading is set apart, and a size is not.
    const bool touchesRow =
        firstRow.blanksBefore() == 0 || firstRow.blanksBefore() == line.blanksBefore();
    const bool isNumbering = line.words().size() == 1 && line.width() > digits
        && (opening.starts_with('#') || opening.ends_with('.') || opening.ends_with(')')
            || opening.ends_with(':'));
    return touchesRow && !isNumbering ? SizeLikeness::AmongSizedCases : SizeLikeness::None;
}

} // namespace

void PassedOver::add(Line line)
{
    if (isSizeJoinedToRow(line))
        throw ReadError(line.at(0, Code::SizeJoinedToRow));
    if (repeatsForeignBytes(line))
        line.requireDecoded();
    addUnchecked(std::move(line));
}

void PassedOver::addUnchecked(Line line)
{
    constexpr std::size_t enough = 200;
    if (opening_.size() < enough)
        opening_.push_back(line);
    if (count_++ == 0)
        first_ = line;
    last_ = std::move(line);
}

void PassedOver::suspect(const Diagnostic& fault)
{
    if (hasSizedMaps_)
        throw ReadError(fault);
    faultIfSized_ = faultIfSized_.value_or(fault);
}

void PassedOver::beginSizedMap()
{
    hasSizedMaps_ = true;
    if (faultIfSized_)
        throw ReadError(*faultIfSized_);
}

void PassedOver::beginBareMap(const Line& firstRow)
{
    if (!last_ || last_->number() + firstRow.blanksBefore() + 1 != firstRow.number())
        return;
    const SizeLikeness likeness = likenessToSize(*last_, firstRow);
    const Diagnostic fault = last_->at(0, Code::DamagedSize, {last_->quoted()});
    if (likeness == SizeLikeness::Certain)
        throw ReadError(fault);
    if (likeness != SizeLikeness::None)
        suspect(fault);
}

std::optional<Diagnostic> PassedOver::takeNotice()
{
    const int count = std::exchange(count_, 0);
    if (count <= 0)
        return std::nullopt;
    return first_->at(0, count == 1 ? Code::PassedOverLine : Code::PassedOverLines,
                      {first_->quoted(), std::to_string(count)});
}

} // namespace gridwave
