#include "gui/views/export/text_dialog.h"

#include "gui/base/words.h"
#include "gui/views/common/form_dialog.h"

namespace tiltbox::gui {

void runTextDialog(QWidget* parent, Workspace& workspace, Exporter& exporter) {
    constexpr qsizetype kLongestPreview = 20'000;
    FormDialog dialog(parent, Text::tr("Export Text"));
    QComboBox* format = dialog.addField(Text::tr("Format"), makeComboBox({}, "format"));
    for (int each = TextExport::JudgeInput; each <= TextExport::Sokoban; ++each)
        format->addItem(TextExport::nameOf(static_cast<TextExport::Format>(each)));
    QComboBox* boards = dialog.addField(
        Text::tr("Boards"),
        makeComboBox({}, "boards", {Text::tr("This board"), Text::tr("All (%1)").arg(workspace.document.count())}));
    QPlainTextEdit* preview = makeCodeView(Text::tr("Preview"), "preview", false);
    preview->setMinimumSize(420, 240);
    dialog.addWide(preview);
    QLabel* note = makeNote({}, Tone::Muted, "textNote");
    note->setMinimumHeight(2 * note->fontMetrics().lineSpacing());
    dialog.addWide(note);

    bool copies = false;
    QPushButton* save = dialog.buttons().button(QDialogButtonBox::Ok);
    save->setText(Text::tr("Save…"));
    QPushButton* copy = makeButton(Text::tr("Copy"), "copy", [&] {
        copies = true;
        dialog.accept();
    });
    dialog.buttons().addButton(copy, QDialogButtonBox::ActionRole);

    const auto chosen = [&] {
        return TextExport(workspace, static_cast<TextExport::Format>(format->currentIndex()),
                          boards->isEnabled() && boards->currentIndex() == 1);
    };
    Job job;
    QObject::connect(&job, &Job::failed, preview,
                     [preview](const Problem& problem) { preview->setPlaceholderText(sentence(problem)); });
    dialog.onChange([&] {
        boards->setEnabled(TextExport::suitsAllBoards(static_cast<TextExport::Format>(format->currentIndex())));
        const TextExport what = chosen();
        for (QPushButton* button : {save, copy})
            button->setEnabled(!what.isEmpty());
        QStringList notes;
        if (!what.leftOut().isEmpty())
            notes << Exporter::tr("Boards left out: %1").arg(what.leftOut().size());
        if (what.isTestSet())
            notes << Text::tr("Saving writes each input together with its output.");
        note->setText(notes.join(u'\n'));
        preview->clear();
        preview->setPlaceholderText(what.isEmpty() ? Text::tr("There is no such text for this choice.")
                                                   : Text::tr("Solving") + u'…');
        job.start([what](const JobContext& context) { return what.text(context.cancelCheck()).left(kLongestPreview); },
                  [preview](const QByteArray& text) { preview->setPlainText(QString::fromUtf8(text)); });
    });

    const bool isAccepted = dialog.exec() == QDialog::Accepted;
    job.drop();
    if (isAccepted)
        copies ? exporter.copy(chosen()) : exporter.save(chosen());
}

} // namespace tiltbox::gui
