#include "app/io/files/import/encodings.h"

#include "app/base/wording/words.h"
#include "app/editor/controls/form_dialog.h"
#include "app/editor/controls/widgets.h"
#include "app/io/files/storage.h"
#include "core/formats/text/decoding.h"

#include <QAbstractItemView>

namespace gridwave {

QComboBox* encodingBox(const std::string& chosen)
{
    const std::array<std::pair<QString, QString>, 9> encodings{{
        {"Unicode", ""},
        {Words::tr("Simplified Chinese"), "GB18030"},
        {Words::tr("Traditional Chinese"), "big5"},
        {Words::tr("Japanese"), "cp932"},
        {Words::tr("Korean"), "cp949"},
        {Words::tr("Western European"), "windows-1252"},
        {Words::tr("Central European"), "windows-1250"},
        {Words::tr("Cyrillic"), "windows-1251"},
        {"DOS", "cp437"},
    }};
    auto* box = new QComboBox;
    for (const auto& [name, code] : encodings)
        box->addItem(code.isEmpty()
                         ? name
                         : QStringLiteral("%1 (%2)").arg(name, code == "GB18030" ? "GBK" : code),
                     code);
    box->setMinimumContentsLength(9);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 24);
    const QString given = QString::fromStdString(chosen);
    if (box->findData(given) < 0)
        box->addItem(given, given);
    box->setCurrentIndex(box->findData(given));
    return box;
}

std::optional<QString> askForEncoding(QWidget* parent, const QString& title,
                                      const QByteArray& bytes)
{
    FormDialog dialog(parent, title);
    QComboBox* box = encodingBox("GB18030");
    box->setObjectName("encoding");
    QLabel* preview = proseLabel({}, "quiet-feedback");
    dialog.form().addRow(proseLabel(
        Words::tr("This file is not UTF-8. Choose the encoding in which it reads well."), ""));
    dialog.form().addRow(Words::tr("&Encoding"), box);
    dialog.form().addRow(new SteadyLabel(preview, 110));
    Decoded read;
    const auto show = [&] {
        read = decoded(viewOf(bytes), box->currentData().toString().toStdString())
                   .value_or(Decoded{{}, false});
        read.isWhole = read.isWhole && QByteArrayView(read.text).isValidUtf8();
        QStringList lines =
            QString::fromStdString(read.text.substr(0, 1000)).split(u'\n').mid(0, 5);
        for (QString& line : lines)
            line = forLabel(line, 60);
        preview->setText(read.isWhole ? lines.join(u'\n')
                                      : Words::tr("It is not in this encoding."));
    };
    QObject::connect(box, &QComboBox::currentIndexChanged, &dialog, show);
    show();
    while (dialog.isAccepted(Words::tr("&Open"))) {
        if (read.isWhole)
            return QString::fromStdString(read.text);
    }
    return std::nullopt;
}

} // namespace gridwave
