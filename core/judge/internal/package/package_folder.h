// A folder that a package is written into, and that may hold an earlier package and the setter's own files.
//
// A list in the folder has a checksum of each file that Tiltbox wrote. A file that is not on it, or that has been
// changed since, is the setter's, and is never removed or replaced.
#pragma once

#include <QDir>

#include <map>
#include <set>

namespace tiltbox {

/// By path within the package.
using PackageFiles = std::map<QString, QByteArray>;

class PackageFolder {
public:
    explicit PackageFolder(const QString& folder);

    /// Whether a file of the setter's is at this path, with other bytes.
    bool isTaken(const QString& path, const QByteArray& bytes) const;

    /// Puts these in place of what Tiltbox wrote before. If that fails it throws `ProblemError`, and the folder is as
    /// it was. Gives the setter's files that matter to the package: their tests, and those that stand in place of ours.
    QStringList replaceWith(PackageFiles files);

private:
    QStringList ownTests() const;
    /// Each is a path now and a path to be. They are all made, or none.
    static void moveAll(const std::vector<std::pair<QString, QString>>& moves);

    QDir m_root;
    std::set<QString> m_written;
};

} // namespace tiltbox
