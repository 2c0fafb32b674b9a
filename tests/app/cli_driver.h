// Runs the built programs as a shell would, in a folder of their own.
#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace tiltbox::test {

class CliDriver {
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }

    /// Gives "CODE OUTPUT", without the times in JSON, and keeps the error output in `errors`.
    QString run(const QString& arguments, const QByteArray& input = {}, const QString& program = TILTBOX_CLI);
    /// The two halves of `run`, for doing something in between.
    void start(const QString& arguments, const QByteArray& input = {}, const QString& program = TILTBOX_CLI);
    QString finish();
    /// Presses Ctrl+C.
    void interrupt() const;
    /// As `run`, with Ctrl+C after so long; or after longer, if the program was not yet ready for it.
    QString runInterrupted(const QString& arguments, int milliseconds);

    QProcess process;
    QString errors;

private:
    QTemporaryDir m_folder;
};

} // namespace tiltbox::test
