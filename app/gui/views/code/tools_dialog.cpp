#include "gui/views/code/tools_dialog.h"

#include "gui/base/job.h"
#include "gui/base/prompts.h"
#include "gui/base/words.h"
#include "gui/views/common/form_dialog.h"
#include "judge/internal/running/tools.h"

#include <QDir>
#include <QLineEdit>

namespace tiltbox::gui {
namespace {

struct Finding {
    /// For each language that has no choice: where its tool is, or what to install.
    std::map<Language, QString> hints;
    QStringList faultsOfChoices;
};

Finding lookFor(const ToolPaths& chosen) {
    Finding finding;
    for (const LanguageSpec& row : allLanguages()) {
        try {
            finding.hints[row.language] = QDir::toNativeSeparators(compilerOf(row.language, chosen));
        } catch (const ProblemError& error) {
            if (chosen.contains(row.language))
                finding.faultsOfChoices << sentence(error.problem());
            else
                finding.hints[row.language] = Text::tr("Not found. Install %1").arg(row.product);
        }
    }
    return finding;
}

} // namespace

bool askForTools(QWidget* parent, Preferences& preferences) {
    FormDialog dialog(parent, Text::tr("Compilers"));
    dialog.setMinimumWidth(620);
    dialog.addWide(
        makeNote(Text::tr("Tiltbox uses the tools that it finds. To use another, choose its program file.")));
    QLabel* faults = makeNote({}, Tone::Bad, "toolFaults");
    ToolPaths chosen = preferences.tools();
    std::map<Language, QLineEdit*> fields;
    Job job;
    const auto look = [&] {
        job.start([chosen](const JobContext&) { return lookFor(chosen); },
                  [&](const Finding& finding) {
                      for (const auto& [language, hint] : finding.hints)
                          fields[language]->setPlaceholderText(hint);
                      showNote(faults, finding.faultsOfChoices.join(u'\n'), Tone::Bad);
                  });
    };

    for (const LanguageSpec& row : allLanguages()) {
        auto* field = fields[row.language] =
            new QLineEdit(chosen.contains(row.language) ? chosen[row.language] : QString());
        field->setObjectName(QStringLiteral("tool-") + row.id);
        field->setClearButtonEnabled(true);
        QObject::connect(field, &QLineEdit::textChanged, &dialog, [&, language = row.language](const QString& text) {
            chosen[language] = typedPath(text);
            std::erase_if(chosen, [](const auto& choice) { return choice.second.isEmpty(); });
            look();
        });
        dialog.addField(row.name, field, makeButton(Text::tr("Browse…"), "browse", [&dialog, &row, field] {
                            const QString title = Text::tr("Find %1").arg(itemsOf(row.compilers).front());
                            if (const QString path = askOpenPath(&dialog, title, {}); !path.isEmpty())
                                field->setText(QDir::toNativeSeparators(path));
                        }));
    }
    dialog.addWide(faults);
    look();
    if (dialog.exec() != QDialog::Accepted)
        return false;
    preferences.setTools(chosen);
    return true;
}

} // namespace tiltbox::gui
