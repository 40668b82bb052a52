#pragma once

#include "app/classroom/authoring/author.h"
#include "app/editor/controls/actions.h"

#include <QFrame>

class QCheckBox;
class QComboBox;

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace gridwave {

/// The lesson's title and the words of the page in hand, edited where a class will read them.
class PageFields : public QFrame {
    Q_OBJECT

public:
    PageFields(Author& author, const Actions& actions);

signals:
    /// Esc gives the keyboard back.
    void finished();

protected:
    bool event(QEvent* event) override;

private:
    QLineEdit* makeLine(const char* name, const QString& hint);
    QPlainTextEdit* makeLines(const char* name, const QString& hint);
    void setUpChoices();
    QWidget* makeFields();
    void chooseWhatIsShown(int choice);
    void showQuestionFields();

    /// The page as the fields stand.
    Page written() const;
    void write();
    void chooseExercise();
    void showPage();
    void listMistakes(const Page& page);

    LessonDraft& draft_;
    bool isShowing_ = false;
    bool isWriting_ = false;
    QLineEdit* title_;
    QLabel* place_;
    QPlainTextEdit* text_;
    QLineEdit* ask_;
    QLineEdit* right_;
    QPlainTextEdit* wrong_;
    QPlainTextEdit* why_;
    QSpinBox* steps_;
    QCheckBox* asks_;
    QComboBox* mistake_;
    QComboBox* exercise_;
    QComboBox* shows_;
};

} // namespace gridwave
