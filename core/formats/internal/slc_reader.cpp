// `.slc` collections: SokobanLevels/LevelCollection/Level/L, one L a row.
#include "formats/internal/sokoban_rows.h"

#include <QXmlStreamReader>

namespace tiltbox {
namespace {

class SlcReader {
public:
    explicit SlcReader(const QByteArray& bytes) : m_xml(bytes) {}

    Collection read() {
        while (!m_xml.atEnd()) {
            switch (m_xml.readNext()) {
            case QXmlStreamReader::StartElement: startElement(); break;
            case QXmlStreamReader::Characters: addText(); break;
            case QXmlStreamReader::EndElement: endElement(); break;
            default: break;
            }
        }
        if (m_xml.hasError())
            fail(makeProblem(ProblemCode::BadXml, m_xml.errorString().toStdString()));
        requireOneSoundLevel(m_collection);
        return std::move(m_collection);
    }

private:
    int line() const { return static_cast<int>(m_xml.lineNumber()); }
    [[noreturn]] void fail(const Problem& problem) const { throw ProblemError(problem.onLine(line())); }
    QString attribute(const char* name) const { return m_xml.attributes().value(QLatin1String(name)).toString(); }

    void startElement() {
        if (++m_depth > kMaxNesting)
            fail(makeProblem(ProblemCode::NestedTooDeep, kMaxNesting));
        if (m_depth == 1 && m_xml.name() != u"SokobanLevels")
            fail(makeProblem(ProblemCode::NotSlc));
        m_text.clear();
        if (m_xml.name() == u"LevelCollection") {
            m_collection.details.author = attribute("Copyright");
        } else if (m_xml.name() == u"Level") {
            m_rows.emplace(m_quota, line());
            m_details = {attribute("Id"), attribute("Copyright"), {}};
        }
    }

    void addText() {
        // Entities can make the text far longer than the file.
        m_textQuota.addCells(m_xml.text().size(), line());
        m_text += m_xml.text();
    }

    void endElement() {
        --m_depth;
        if (m_rows && m_xml.name() == u"L") {
            m_rows->add(m_text.isEmpty() ? QStringLiteral("-") : m_text, line());
        } else if (m_rows && m_xml.name() == u"Level") {
            Level level = m_rows->finish();
            appendLine(m_details.notes, level.details.notes);
            level.details = m_details;
            m_collection.levels.push_back(std::move(level));
            m_rows.reset();
        } else if (!m_rows && m_xml.name() == u"Title") {
            m_collection.details.title = m_text.trimmed();
        } else {
            appendLine(m_rows ? m_details.notes : m_collection.details.notes, QStringView(m_text).trimmed());
        }
        m_text.clear();
    }

    QXmlStreamReader m_xml;
    Quota m_quota;
    Quota m_textQuota;
    Collection m_collection;
    std::optional<SokobanRows> m_rows;
    Details m_details;
    QString m_text;
    int m_depth = 0;
};

} // namespace

Collection readSlc(const QByteArray& xml) {
    return SlcReader(xml).read();
}

} // namespace tiltbox
