#include "app/controls/prompts.h"
#include "app/exercises/exercise_dialog.h"
#include "app/export/lesson_slides.h"
#include "app/lessons/course_dialog.h"
#include "app/window/check_commands.h"
#include "app/window/menus.h"
#include "app/window/method_commands.h"
#include "app/wording/words.h"
#include "app/worksheets/worksheet_dialog.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QStatusBar>

namespace gridwave {
namespace {

QString nextText(Tutor::Next next)
{
    const std::array texts{Words::tr("Reveal"),          Words::tr("Next step"),
                           Words::tr("See it go wrong"), Words::tr("To the end"),
                           Words::tr("Next page"),       Words::tr("Next lesson"),
                           Words::tr("The end")};
    return texts.at(static_cast<std::size_t>(next));
}

/// In a lesson a clicker's two keys lead through the pages, and the arrows still step the search.
void addPageTurning(const WindowParts& parts)
{
    Tutor& tutor = parts.classroom.tutor;
    const auto isTeaching = [&] { return tutor.isTeaching(); };
    const auto takeKeyFrom = [&tutor](QAction* stepping) {
        return [&tutor, stepping, keys = stepping->shortcuts()](QAction&) {
            stepping->setShortcuts(tutor.isTeaching() ? keys.first(1) : keys);
        };
    };
    parts.actions.add(nullptr, "lesson-next", nextText({}))
        .keys({Qt::Key_PageDown})
        .enabledIf([&] { return tutor.isTeaching() && tutor.next() != Tutor::Next::Nothing; })
        .updatedBy(takeKeyFrom(parts.actions["forward"]))
        .updatedBy([&](QAction& action) {
            action.setText(nextText(tutor.isTeaching() ? tutor.next() : Tutor::Next::Page));
        })
        .does([&] { tutor.goOn(); });
    parts.actions.add(nullptr, "lesson-back", Words::tr("Back"))
        .keys({Qt::Key_PageUp})
        .enabledIf(isTeaching)
        .updatedBy(takeKeyFrom(parts.actions["back"]))
        .does([&] { tutor.goBack(); });
    parts.actions.add(nullptr, "lesson-mistake", Words::tr("See it go wrong"))
        .keys({Qt::Key_G})
        .enabledIf([parts, &tutor] {
            return tutor.isTeaching() && tutor.page().mistake && !parts.session.shown().isRace();
        })
        .does([&] { tutor.showMistake(); });
    parts.actions.add(nullptr, "lesson-close", Words::tr("Leave the Lesson"))
        .keys({QKeySequence("Ctrl+Shift+W")})
        .icon("close")
        .enabledIf(isTeaching)
        .does([&] { tutor.stop(); });
}

void addLearning(const WindowParts& parts, QMenu* menu)
{
    parts.actions.add(menu, "lessons", Words::tr("&Lessons…"))
        .keys({QKeySequence("Ctrl+L")})
        .does([parts] {
            const QString chosen =
                askForLesson(&parts.window, parts.session.preferences(), parts.saver.folder());
            if (!chosen.isEmpty())
                emit parts.opener.lessonWanted(chosen);
        });
    parts.actions.add(menu, "exercises", Words::tr("&Exercises…"))
        .keys({QKeySequence("Ctrl+U")})
        .does([parts] {
            parts.session.player().setPlaying(false);
            ExerciseDialog(&parts.window, parts.session).exec();
        });
    addPageTurning(parts);
}

void addPresenting(const WindowParts& parts, QMenu* menu)
{
    Session& session = parts.session;
    PresenterTools& tools = parts.classroom.tools;
    parts.actions.add(menu, "present", Words::tr("&Present"))
        .keys({Qt::Key_F11})
        .checkedIf([&] { return session.isPresenting(); })
        .does([&] { session.setPresenting(!session.isPresenting()); });
    parts.actions.add(nullptr, "stop-presenting", Words::tr("Stop Presenting"))
        .keys({Qt::Key_Escape})
        .enabledIf([parts, &session] {
            return session.isPresenting() && !session.shown().inspected && !isRaceOnTop(parts);
        })
        .does([&] { session.setPresenting(false); });
    parts.actions.add(menu, "hide-answer", Words::tr("&Hide the Answer"))
        .keys({Qt::Key_V})
        .checkedIf([&] { return session.shown().isAnswerHidden; })
        .does([&] {
            session.set(&Shown::isAnswerHidden, !session.shown().isAnswerHidden);
            if (session.isPresenting()) // There is no corner to show it in.
                tools.showHint(answerText(answerShown(session.shown(), session.findings())));
        });
    tools.addCommands(parts.actions, menu->addMenu(Words::tr("Point and Mar&k")));
}

void addPreparing(const WindowParts& parts, QMenu* menu)
{
    Author& author = parts.classroom.author;
    parts.actions.add(menu, "add-page", Words::tr("&Add This View as a Page…"))
        .keys({QKeySequence("Ctrl+Shift+A")})
        .does([parts, &author] {
            parts.session.player().setPlaying(false);
            author.addPage(pageShowing(parts.session.shown(), parts.session.findings()),
                           parts.saver.folder());
            parts.actions.refresh();
        });
    parts.actions.add(menu, "edit-lesson", Words::tr("E&dit a Lesson…"))
        .keys({QKeySequence("Ctrl+Shift+D")})
        .does([parts, &author] {
            author.edit(parts.saver.folder(), parts.session.theme());
            parts.actions.refresh();
        });
    parts.actions.add(menu, "my-lesson", Words::tr("S&tart My Lesson"))
        .keys({QKeySequence("Ctrl+Shift+L")})
        .enabledIf([&] { return !author.path().isEmpty(); })
        .does([parts, &author] { emit parts.opener.lessonWanted(author.path()); });
    parts.actions.add(menu, "slides", Words::tr("Export the Lesson as Sl&ides…"))
        .keys({QKeySequence("Ctrl+Alt+L")})
        .enabledIf([parts] { return parts.classroom.tutor.isTeaching(); })
        .does([parts] {
            const QString outcome =
                offerSlides(&parts.window, parts.classroom.tutor.lesson(),
                            parts.session.shown().language, parts.saver.folder());
            parts.window.statusBar()->showMessage(outcome, 15'000);
        });
    parts.actions.add(menu, "worksheets", Words::tr("&Worksheets…"))
        .keys({QKeySequence("Ctrl+P")})
        .does([parts] {
            offerWorksheets(&parts.window, parts.session.shown().puzzle(), parts.saver.folder());
        });
}

} // namespace

void addClassMenu(const WindowParts& parts)
{
    QMenu* menu = parts.window.menuBar()->addMenu(Words::tr("&Class"));
    addLearning(parts, menu);
    menu->addActions({parts.actions["race"], parts.actions["compare"]});
    addChecking(parts, menu);
    menu->addSeparator();
    addPresenting(parts, menu);
    menu->addSeparator();
    addPreparing(parts, menu);
}

} // namespace gridwave
