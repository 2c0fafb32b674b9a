#include "gui/views/design/details_dialog.h"

#include "gui/base/words.h"
#include "gui/views/common/form_dialog.h"

#include <QLineEdit>

namespace tiltbox::gui {
namespace {

class DetailsFields {
public:
    DetailsFields(FormDialog& dialog, const QString& heading, const Details& details) : m_original(details) {
        dialog.addWide(makeLabel(heading, Tone::Heading));
        m_title = dialog.addField(Text::tr("Title"), new QLineEdit(details.title));
        m_author = dialog.addField(Text::tr("Author"), new QLineEdit(details.author));
        m_notes = dialog.addField(Text::tr("Notes"), new QPlainTextEdit(details.notes));
        m_notes->setTabChangesFocus(true);
        m_notes->document()->setModified(false);
    }

    /// The fields tidy the text that they show, so one that was not touched gives the original.
    Details details() const {
        Details details = m_original;
        if (m_title->isModified())
            details.title = m_title->text();
        if (m_author->isModified())
            details.author = m_author->text();
        if (m_notes->document()->isModified())
            details.notes = m_notes->toPlainText();
        return details;
    }

private:
    Details m_original;
    QLineEdit* m_title;
    QLineEdit* m_author;
    QPlainTextEdit* m_notes;
};

} // namespace

void runDetailsDialog(QWidget* parent, Document& document) {
    FormDialog dialog(parent, Text::tr("Title, Author and Notes"));
    const DetailsFields board(dialog, Text::tr("This board"), document.current().level.details);
    auto* answer = dialog.addField(Text::tr("Answer"), new QPlainTextEdit(document.current().level.details.answer));
    answer->setObjectName("writtenAnswer");
    answer->setPlaceholderText(
        Text::tr("If the notes ask a question: shown when you ask for it in a presentation, and in a worksheet's key"));
    answer->setTabChangesFocus(true);
    answer->document()->setModified(false);
    const DetailsFields whole(dialog, Text::tr("The whole document"), document.details());
    dialog.resize(520, 560);
    if (dialog.exec() != QDialog::Accepted)
        return;
    Details ofBoard = board.details();
    if (answer->document()->isModified())
        ofBoard.answer = answer->toPlainText();
    document.editDetails(document.currentIndex(), ofBoard, Text::tr("Edit Notes"));
    document.editDocumentDetails(whole.details(), Text::tr("Edit Document Notes"));
}

} // namespace tiltbox::gui
