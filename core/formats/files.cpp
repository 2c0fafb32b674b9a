#include "formats/files.h"

#include "formats/formats.h"

#include <QFile>
#include <QSaveFile>

namespace tiltbox {

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw ProblemError(makeProblem(ProblemCode::CannotRead, file.errorString().toStdString()));
    return readAll(file);
}

QByteArray readAll(QIODevice& device) {
    QByteArray bytes = device.read(kMaxFileBytes + 1);
    if (bytes.size() > kMaxFileBytes)
        throw ProblemError(makeProblem(ProblemCode::FileTooLarge, kMaxFileBytes >> 20));
    bytes.squeeze();
    return bytes;
}

void writeFile(const QString& path, const QByteArray& bytes) {
    // Unbuffered, because Qt 6.4 commits a file whose last flush has failed.
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || file.write(bytes) != bytes.size() || !file.commit())
        throw ProblemError(makeProblem(ProblemCode::CannotWrite, file.errorString().toStdString()));
}

} // namespace tiltbox
