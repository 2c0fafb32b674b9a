// The pages of the manual, laid out for a window.
#pragma once

#include <QTextBrowser>

namespace tiltbox::gui {

class ManualView : public QTextBrowser {
public:
    /// Wider pictures are scaled down to this.
    static constexpr int kWidestPicture = 800;

    ManualView();
    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
};

} // namespace tiltbox::gui
