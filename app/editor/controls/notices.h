#pragma once

#include <QFrame>
#include <QTimer>

class QLabel;

namespace gridwave {

/// Floats over the top of a window's board, and takes no room. It holds the latest message, and
/// controls that are there only while they are of use.
class Notices : public QFrame {
    Q_OBJECT

public:
    Notices(QWidget* parent, QWidget& board);

    /// It goes after a while, or with a click.
    void say(const QString& message);
    QString message() const;
    void add(QWidget* control);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QWidget& board_;
    QLabel* message_;
    QTimer fading_;
};

/// In the notices of the window that a widget is in.
void say(const QWidget& widget, const QString& message);

} // namespace gridwave
