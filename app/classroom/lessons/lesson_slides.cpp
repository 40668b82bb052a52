#include "app/classroom/lessons/lesson_slides.h"

#include "app/base/wording/exercise_wording.h"
#include "app/base/wording/words.h"
#include "app/classroom/lessons/page_moments.h"
#include "app/io/export/pdf_slides.h"
#include "app/io/files/staging.h"

namespace gridwave {
namespace {

constexpr Tick mostSlidesOfAPage = 500;

Caption wordsOf(const Page& page, bool isRevealed, double width)
{
    using enum CaptionLine::Kind;
    const auto& question = page.question;
    Caption lines;
    if (!isRevealed && !page.isTitle)
        lines << wrappedCaption(Prose, page.text, width);
    if (page.exercise && (isRevealed || !question))
        lines << wrappedCaption(
            Question, Words::tr("Exercise: %1").arg(exerciseTitle(*page.exercise)), width);
    if (!question)
        return lines;
    lines << wrappedCaption(Question, question->ask, width);
    for (qsizetype place = 0; const QString& choice : question->choices()) {
        const bool isTold = isRevealed && choice == question->right;
        if (isTold || !question->wrong.isEmpty())
            lines << wrappedCaption(isTold ? RightChoice : Choice, choice, width,
                                    gridwave::Question::letterOf(place++));
    }
    if (isRevealed)
        lines << wrappedCaption(Prose, question->why, width);
    return lines;
}

/// A page's words, cut into as many captions as it takes to fit each into `room`.
QList<Caption> captionsOf(const Lesson& lesson, qsizetype pageIndex, bool isRevealed, QSizeF room)
{
    const QString place = QStringLiteral("%1 / %2").arg(pageIndex + 1).arg(lesson.pages.size());
    const Caption heading = headingCaption(lesson.title, place, room.width());
    QList<Caption> captions{heading};
    for (const CaptionLine& line : wordsOf(lesson.pages.at(pageIndex), isRevealed, room.width())) {
        if (heightOf(captions.back()) + heightOf({line}) > room.height())
            captions << heading;
        captions.back() << line;
    }
    return captions;
}

Slide bareSlideOf(const Page& page, const SlideStyle& style, const IsCancelled& isCancelled)
{
    if (!page.hasBoard())
        return {.shown = {.level = page.shown.level, .mode = Mode::Draw},
                .findings = {},
                .cover = page.cover()};
    Shown shown = shownOutsideTheWindow(page, style.language);
    const Findings findings = findingsFor(shown, isCancelled);
    shown.parts.setFlag(Part::Sentence, findings.analysis() != nullptr);
    shown.parts.setFlag(Part::VisitedPanel, isInSight(Part::VisitedPanel, shown));
    return {shown, findings};
}

Slide slideOfMistake(const Page& page, const IsCancelled& isCancelled)
{
    Shown shown{
        .level = page.shown.level, .race = comparisonWith(*page.mistake), .parts = Part::Sentence};
    const Findings findings = findingsFor(shown, isCancelled);
    shown.playhead.tick = searchTrackOf(shown, findings).lastTick();
    return {shown, findings};
}

} // namespace

std::vector<Slide> slidesOfPage(const Lesson& lesson, qsizetype pageIndex, const SlideStyle& style,
                                const IsCancelled& isCancelled)
{
    const Page& page = lesson.pages.at(pageIndex);
    Slide slide = bareSlideOf(page, style, isCancelled);
    const std::unique_ptr<const Track> track = trackOf(slide.shown, slide.findings);
    const auto [first, last] = stepsOf(page, *track);
    if (!page.question && last - first > mostSlidesOfAPage)
        throw WriteError(Words::tr("Page %1 leads through %2 steps, and may have %3 as slides. Let "
                                   "it stop sooner, or take larger steps.")
                             .arg(numberText(pageIndex + 1), numberText(last - first),
                                  numberText(mostSlidesOfAPage)));
    std::vector<Slide> slides;
    const auto addWords = [&](Tick tick, bool isRevealed) {
        slide.shown.playhead.tick = tick;
        slide.shown.isAnswerHidden = hidesAnswer(lesson, pageIndex, isRevealed);
        for (const Caption& caption :
             captionsOf(lesson, pageIndex, isRevealed, roomOfCaption(slide.shown, style.size))) {
            slide.caption = page.isTitle && caption.size() == 1 ? Caption() : caption;
            slides.push_back(slide);
        }
    };
    addWords(track->tickOfStep(first), false);
    if (page.question)
        addWords(track->tickOfStep(last), true);
    for (Tick step = first + 1; step <= last && !page.question; ++step) {
        slide.shown.playhead.tick = track->tickOfStep(step);
        slides.push_back(slide);
    }
    if (page.mistake) {
        if (Slide wrong = slideOfMistake(page, isCancelled);
            sceneOf(wrong.shown, wrong.findings).race)
            slides.push_back(std::move(wrong));
    }
    return slides;
}

QImage pictureOfPage(const Page& page, bool isAtEnd, QSize size, const Theme& theme,
                     const IsCancelled& isCancelled)
{
    Slide slide = bareSlideOf(page, {}, isCancelled);
    const std::unique_ptr<const Track> track = trackOf(slide.shown, slide.findings);
    const auto [first, last] = stepsOf(page, *track);
    slide.shown.playhead.tick = track->tickOfStep(isAtEnd ? last : first);
    slide.shown.parts.setFlag(Part::Sentence, false);
    QImage image(size, QImage::Format_RGB32);
    QPainter painter(&image);
    paintSlide(painter, slide, size, theme);
    return image;
}

bool exportSlides(const QString& path, const Lesson& lesson, const SlideStyle& style,
                  const OnProgress& onProgress)
{
    Staging staging(path);
    {
        PdfSlides pdf(staging.add(path), lesson.title, style.size, *style.theme);
        for (qsizetype page = 0; page < lesson.pages.size(); ++page) {
            const auto isCancelled = [&] {
                return !onProgress(static_cast<double>(page)
                                   / static_cast<double>(lesson.pages.size()));
            };
            for (const Slide& slide : slidesOfPage(lesson, page, style, isCancelled)) {
                if (isCancelled())
                    return false;
                pdf.add(slide);
            }
        }
        pdf.finish();
    }
    staging.commit();
    return true;
}

} // namespace gridwave
