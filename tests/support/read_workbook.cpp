#include "tests/support/read_workbook.hpp"

#include <zlib.h>

#include <pugixml.hpp>
#include <stdexcept>

namespace tilecost::test {
namespace {

std::size_t little_endian(std::string_view bytes, std::size_t offset, std::size_t size) {
    std::size_t value = 0;
    while (size-- > 0) value = value * 256 + static_cast<unsigned char>(bytes.at(offset + size));
    return value;
}

std::string inflated(std::string packed, std::size_t size) {
    std::string text(size, '\0');
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(text.data());
    stream.avail_out = static_cast<uInt>(size);
    const bool is_whole =
        inflateInit2(&stream, -MAX_WBITS) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    if (!is_whole) throw std::runtime_error("A part of the workbook is cut short");
    return text;
}

/// By the local headers, which libxlsxwriter fills in with the sizes.
std::map<std::string, std::string> unzipped(std::string_view bytes) {
    constexpr std::size_t header_size = 30;
    std::map<std::string, std::string> parts;
    while (bytes.starts_with("PK\3\4")) {
        const std::size_t packed_size = little_endian(bytes, 18, 4);
        const std::size_t name_size = little_endian(bytes, 26, 2);
        const std::size_t start = header_size + name_size + little_endian(bytes, 28, 2);
        parts[std::string(bytes.substr(header_size, name_size))] =
            inflated(std::string(bytes.substr(start, packed_size)), little_endian(bytes, 22, 4));
        bytes.remove_prefix(start + packed_size);
    }
    return parts;
}

pugi::xml_document parsed_part(const std::string& xml) {
    pugi::xml_document document;
    if (!document.load_string(xml.c_str())) throw std::runtime_error("A part of the workbook is not XML");
    return document;
}

ReadSheet read_sheet(const std::string& xml, const std::vector<std::string>& strings) {
    ReadSheet sheet{xml, {}};
    const pugi::xml_document document = parsed_part(xml);
    for (const pugi::xml_node row : document.document_element().child("sheetData")) {
        for (const pugi::xml_node cell : row) {
            const std::string name = cell.attribute("r").value();
            const std::string value =
                cell.child("is") ? cell.child("is").child_value("t") : cell.child_value("v");
            const bool is_shared = std::string_view(cell.attribute("t").value()) == "s";
            sheet.rows[row.attribute("r").as_uint()][name.substr(0, name.find_first_of("123456789"))] = {
                is_shared ? strings.at(std::stoul(value)) : value, cell.child_value("f")};
        }
    }
    return sheet;
}

}  // namespace

const ReadCell& ReadSheet::at(std::string_view label, std::string_view heading) const {
    std::string column;
    for (const auto& [number, cells] : rows) {
        for (const auto& [letters, cell] : cells) {
            if (cell.text == label && !column.empty()) return cells.at(column);
        }
        for (const auto& [letters, cell] : cells) {
            if (cell.text == heading) column = letters;
        }
    }
    throw std::runtime_error("No row " + std::string(label) + " under " + std::string(heading));
}

ReadWorkbook read_workbook(std::string_view bytes) {
    ReadWorkbook book{.parts = unzipped(bytes)};
    std::vector<std::string> strings;
    const pugi::xml_document shared = parsed_part(book.parts.at("xl/sharedStrings.xml"));
    for (const pugi::xml_node item : shared.document_element()) strings.emplace_back(item.child_value("t"));
    const pugi::xml_document index = parsed_part(book.parts.at("xl/workbook.xml"));
    for (const pugi::xml_node tab : index.document_element().child("sheets")) {
        book.tabs.emplace_back(tab.attribute("name").value());
        const std::string part = "xl/worksheets/sheet" + std::to_string(book.tabs.size()) + ".xml";
        book.sheets[book.tabs.back()] = read_sheet(book.parts.at(part), strings);
    }
    return book;
}

}  // namespace tilecost::test
