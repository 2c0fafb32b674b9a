#include "gui/views/export/picture_dialog.h"

#include "formats/files.h"
#include "gui/base/prompts.h"
#include "gui/base/task.h"
#include "gui/base/words.h"
#include "gui/transfer/document_files.h"
#include "gui/transfer/exporter.h"
#include "gui/transfer/handout.h"
#include "gui/views/common/form_dialog.h"
#include "gui/views/export/handout_dialogs.h"
#include "puzzle/puzzle.h"

#include <QFileInfo>
#include <QPainter>

namespace tiltbox::gui {
namespace {

/// What the fields ask for.
struct PictureChoice {
    enum Subject : std::uint8_t { Window, Step, WholeStrip, SolutionAnimation, SearchAnimation };

    Subject subject;
    int step;
    Omissions omissions;

    bool isAnimation() const { return subject >= SolutionAnimation; }

    /// Any thread may call these two.
    Film prepared(Film film, const CancelCheck& cancelled) const {
        film.omissions = omissions;
        // The tab's own view stays where it is of what is asked for.
        if (subject != Window && film.showsSearch != (subject == SearchAnimation)) {
            film.showsSearch = !film.showsSearch;
            film.showsRoute = !film.showsSearch;
            film.mode = film.showsSearch ? HeatMode::Frontier : HeatMode::Off;
            film.style.view = View::Board;
            film.lesson = nullptr;
        }
        if (subject != WholeStrip)
            film.prepare(cancelled);
        return film;
    }

    /// Of an animation, the frame in the middle.
    Picture of(const Film& source, const CancelCheck& cancelled) const {
        const Film film = prepared(source, cancelled);
        if (subject == WholeStrip)
            return film.strip();
        if (subject == Window)
            return film.pictureAt(std::nullopt);
        return film.pictureAt(isAnimation() ? film.stepCount() / 2 : std::min(step, film.stepCount()));
    }
};

void writePicture(const QString& path, const Picture& picture) {
    writeFile(path, path.endsWith(".svg", Qt::CaseInsensitive) ? renderSvg(picture) : renderPng(picture));
}

/// "pack.png" becomes "pack-01.png" and so on, in the order of the finished boards.
void exportAllPictures(QWidget* parent, Workspace& workspace, const QString& path, const Film& style,
                       const PictureChoice& choice) {
    const bool isOfWindow = choice.subject == PictureChoice::Window;
    const std::optional<LectureScene> lessonInWindow =
        style.lesson ? std::optional(workspace.lecture.sceneInSight()) : std::nullopt;
    const Collection collection = collectionToHandOut(workspace, allBoardsOf(workspace.document));
    Handout handout;
    if (!runTask(parent, Text::tr("Exporting"), [&](const CancelCheck& /*cancelled*/) {
            handout = Handout::unsolved(collection, isOfWindow ? Handout::Use::Teach : Handout::Use::Play);
        }))
        return;
    const QString ending = u'.' + QFileInfo(path).suffix();
    const qsizetype digits = QString::number(handout.items.size()).size();
    QStringList paths;
    for (std::size_t number = 1; number <= handout.items.size(); ++number)
        paths << path.chopped(ending.size()) + u'-' + QString::number(number).rightJustified(digits, u'0') + ending;

    const auto work = [&, limits = workspace.solver.limits()](const CancelCheck& cancelled) {
        for (qsizetype index = 0; index < paths.size() && !cancelled(); ++index) {
            Film film = style;
            film.answer = Handout::solve(handout.items[index].level, limits, cancelled);
            film.style.title = handout.items[index].name();
            // A board that remembers a scene is drawn in it. The others get the window's searches, run on them.
            if (const auto scene = LectureScene::of(handout.items[index].level.details); scene && isOfWindow) {
                film.stage(*scene, cancelled);
            } else if (lessonInWindow) {
                film.stage(*lessonInWindow, cancelled);
                film.sceneStep.reset();
            }
            if (const Picture picture = choice.of(film, cancelled); !cancelled())
                writePicture(paths[index], picture);
        }
    };
    if (confirmReplacing(parent, paths) && runTask(parent, Text::tr("Exporting"), work))
        reportExport(parent, workspace, Text::tr("Pictures exported: %1").arg(paths.size()), handout.leftOut);
}

void exportAnimation(QWidget* parent, Workspace& workspace, const Film& film, const PictureChoice& choice) {
    const QString path =
        askSavePath(parent, Text::tr("Export Animation"), film.style.title, {Text::tr("GIF animation (*.gif)")});
    const auto work = [&](const CancelCheck& cancelled) {
        if (const QByteArray gif = renderGif(choice.prepared(film, cancelled), cancelled); !cancelled())
            writeFile(path, gif);
    };
    if (!path.isEmpty() && runTask(parent, Text::tr("Drawing the frames"), work))
        announceExport(workspace, path);
}

void paintFitted(QPainter& painter, const QImage& image, const QRect& room) {
    QRect place(QPoint(), image.size().scaled(room.size().boundedTo(image.size()), Qt::KeepAspectRatio));
    place.moveCenter(room.center());
    if (!image.isNull())
        painter.drawImage(place, image.scaled(place.size() * painter.device()->devicePixelRatioF(),
                                              Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

/// Buttons that end the dialog with these results.
enum PictureResult : std::uint8_t { CopyAsImage = QDialog::Accepted + 1, CopyAsSvg };

QList<QPushButton*> addCopyButtons(FormDialog& dialog) {
    const QList buttons{makeButton(Text::tr("Copy"), "copy", [&dialog] { dialog.done(CopyAsImage); }),
                        makeButton(Text::tr("Copy as SVG"), "copySvg", [&dialog] { dialog.done(CopyAsSvg); })};
    for (QPushButton* button : buttons)
        dialog.buttons().addButton(button, QDialogButtonBox::ActionRole);
    return buttons;
}

} // namespace

void runPictureDialog(QWidget* parent, Workspace& workspace, Tab& tab) {
    tab.timeline().standStill();
    FormDialog dialog(parent, Text::tr("Export Picture"));
    dialog.buttons().button(QDialogButtonBox::Ok)->setText(Text::tr("Save…"));
    const QList<QPushButton*> copyButtons = addCopyButtons(dialog);
    const QCheckBox* title = dialog.addCheck(Text::tr("Title"), "title", true);
    const QCheckBox* answer = dialog.addCheck(Text::tr("Answer"), "answer", true);

    QCheckBox* coordinates = dialog.addCheck(Text::tr("Coordinates"), "coordinates", true);
    dialog.remember("picture");
    QComboBox* subject = dialog.addField(
        Text::tr("Show"),
        makeComboBox({}, "subject",
                     {Text::tr("As in the window"), Text::tr("One step"), Text::tr("The solution as a strip")}));
    const Picture inWindow = tab.picture();
    const Answer* known = tab.answer();
    std::optional<Film> film = known ? std::optional(tab.film(*known)) : std::nullopt;
    if (film && !known->isKnown() && !known->result.trace && !film->lesson)
        film.reset();
    if (film) {
        film->style.title = inWindow.title;
        subject->addItems({Text::tr("The solution as a GIF"), Text::tr("The search as a GIF")});
    }
    subject->setEnabled(film.has_value());
    const int stepCount = film ? Film{film->answer}.stepCount() : 0;
    QSpinBox* step = dialog.addNumber(Text::tr("Step"), "step", 0, stepCount, workspace.playback.timeline.position());
    QComboBox* boards = dialog.addField(
        Text::tr("Boards"),
        makeComboBox({}, "boards", {Text::tr("This board"), Text::tr("All (%1)").arg(workspace.document.count())}));

    QImage image;
    auto* preview = new Preview([&image](QPainter& painter, const QRect& room) { paintFitted(painter, image, room); });
    preview->setMinimumSize(540, 440);
    dialog.addBeside(makeRow({preview}));

    PictureChoice choice{};
    const auto pictureMaker = [&] {
        return [choice, film, inWindow](const CancelCheck& cancelled) {
            return choice.subject == PictureChoice::Window ? without(inWindow, choice.omissions)
                                                           : choice.of(*film, cancelled);
        };
    };
    Job job;
    dialog.onChange([&] {
        choice = {static_cast<PictureChoice::Subject>(subject->currentIndex()),
                  step->value(),
                  {!title->isChecked(), !answer->isChecked(), false, !coordinates->isChecked()}};
        step->setEnabled(choice.subject == PictureChoice::Step);
        boards->setEnabled(!choice.isAnimation());
        coordinates->setEnabled(choice.subject != PictureChoice::WholeStrip);
        for (QPushButton* button : copyButtons)
            button->setEnabled(!choice.isAnimation() && boards->currentIndex() == 0);
        job.start(
            [make = pictureMaker()](const JobContext& context) { return renderImage(make(context.cancelCheck()), 1); },
            [&](QImage made) {
                image = std::move(made);
                preview->update();
            });
    });
    const int result = dialog.exec();
    if (result >= CopyAsImage)
        copyPicture(workspace, pictureMaker()({}), result == CopyAsSvg);
    if (result != QDialog::Accepted)
        return;
    if (choice.isAnimation()) {
        exportAnimation(parent, workspace, *film, choice);
        return;
    }

    const bool isOfAll = boards->currentIndex() == 1;
    const QString path =
        askSavePath(parent, dialog.windowTitle(), isOfAll ? documentName(workspace.document) : inWindow.title,
                    {Text::tr("PNG picture (*.png)"), Text::tr("SVG picture (*.svg)")});
    const auto work = [&path, make = pictureMaker()](const CancelCheck& cancelled) {
        if (const Picture picture = make(cancelled); !cancelled())
            writePicture(path, picture);
    };
    if (path.endsWith(".gif", Qt::CaseInsensitive))
        showError(parent, Text::tr("No picture was saved."), Text::tr("For a GIF, choose one under Show."));
    else if (!path.isEmpty() && isOfAll)
        exportAllPictures(parent, workspace, path, tab.film({}), choice);
    else if (!path.isEmpty() && runTask(parent, Text::tr("Exporting"), work))
        announceExport(workspace, path);
}

} // namespace tiltbox::gui
