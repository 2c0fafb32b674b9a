#include "gui/transfer/picture_exporter.h"

#include "gui/base/words.h"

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
    workspace.timeline.standStill();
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

} // namespace tiltbox::gui
