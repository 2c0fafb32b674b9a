#include "judge/internal/package/templates.h"

#include <map>

namespace tiltbox {

QString templateNamed(const QString& name) {
    static const std::map<QString, const char*> textOfName{
#include <standalone_files.inc>
    };
    return QString::fromUtf8(textOfName.at(name));
}

} // namespace tiltbox
