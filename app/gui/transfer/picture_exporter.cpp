#include "gui/transfer/picture_exporter.h"

#include "formats/files.h"
#include "gui/base/prompts.h"
#include "gui/base/task.h"
#include "gui/base/words.h"
#include "gui/transfer/exporter.h"
#include "gui/transfer/film.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace tiltbox::gui {

Picture currentPicture(const Workspace& workspace) {
    const Document& document = workspace.document;
    const Timeline& timeline = workspace.timeline;
    Picture picture{.title = document.current().name(),
                    .origin = workspace.preferences.origin(),
                    .theme = theme(),
                    .view = workspace.view()};
    if (workspace.lesson.run()) {
        for (int side = 0; side < workspace.paneCount(); ++side)
            picture.panes.push_back(*workspace.lesson.pane(side));
        picture.caption = workspace.lesson.run()->captionAt(timeline.position(), picture.origin);
        return picture;
    }
    Pane& pane = picture.panes.emplace_back(Pane{workspace.scene()});
    const learn::StateGraph* graph = picture.view == View::Board ? nullptr : workspace.graph.current();
    if (graph)
        pane.graph = workspace.graphScene();
    else
        picture.view = View::Board;
    const Answer* answer = workspace.solver.current();
    if (!answer)
        pane.scene.heat.reset();
    if (answer && !workspace.isAnswerHidden())
        picture.caption = captionOf(*answer, timeline.isAtRest() ? std::nullopt : std::optional(timeline.moment()),
                                    timeline.length(), graph);
    return picture;
}

Film currentFilm(const Workspace& workspace, const Answer& answer) {
    Film film{answer, currentPicture(workspace), workspace.heatView.mode(), workspace.heatView.piece()};
    film.deadSquares = film.style.panes.front().scene.deadSquares;
    // What-if is of the start alone.
    if (film.mode == HeatMode::WhatIf)
        film.mode = HeatMode::Distance;
    return film;
}

void copyPicture(Workspace& workspace, bool asSvg) {
    const Picture picture = currentPicture(workspace);
    auto* data = new QMimeData;
    if (asSvg) {
        const QByteArray svg = renderSvg(picture);
        data->setData("image/svg+xml", svg);
        data->setText(QString::fromUtf8(svg));
    } else {
        data->setImageData(renderImage(picture, 2));
    }
    QGuiApplication::clipboard()->setMimeData(data);
    emit workspace.notice(Text::tr("Copied the picture"));
}

void exportAnimation(QWidget* parent, Workspace& workspace, bool ofSearch) {
    const Answer* answer = workspace.solver.current();
    if (!answer)
        return;
    Film film = currentFilm(workspace, *answer);
    film.showsSearch = ofSearch;
    film.lesson = ofSearch ? workspace.lesson.run() : nullptr;
    // A search is nothing to look at without a map that grows.
    if (film.isOfSearch() && film.mode == HeatMode::Off)
        film.mode = HeatMode::Distance;
    const QString path =
        askSavePath(parent, Text::tr("Export Animation"), film.style.title, {Text::tr("GIF animation (*.gif)")});
    const auto work = [&](const CancelCheck& cancelled) {
        film.prepare(cancelled);
        if (const QByteArray gif = renderGif(film, cancelled); !cancelled())
            writeFile(path, gif);
    };
    if (!path.isEmpty() && runTask(parent, Text::tr("Drawing the frames"), work))
        announceExport(workspace, path);
}

} // namespace tiltbox::gui
