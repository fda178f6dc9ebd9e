#include "tests/datasets/reading.h"

#include <archive.h>
#include <archive_entry.h>

namespace li4 {

void PrintTo(const Example& example, std::ostream* out) {
    for (const Field field : allFields) {
        *out << nameOf(field) << "=" << testing::PrintToString(textOf(example, field)) << " ";
    }
    *out << testing::PrintToString(example.columns);
}

namespace test {

std::string pack(Packing packing, const Members& members) {
    std::string bytes;
    archive* writer = archive_write_new();
    archive_write_set_format_by_name(writer, packing == Packing::Zip  ? "zip"
                                             : packing == Packing::Gz ? "raw"
                                                                      : "ustar");
    if (packing == Packing::TarGz || packing == Packing::Gz) {
        archive_write_add_filter_gzip(writer);
    }
    archive_write_set_bytes_in_last_block(writer, 1);
    const auto append = [](archive* /*writer*/, void* to, const void* data, std::size_t size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
        return static_cast<la_ssize_t>(size);
    };
    archive_write_open(writer, &bytes, nullptr, append, nullptr);
    for (const auto& [name, content] : members) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.c_str());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, std::ssize(content));
        archive_write_header(writer, entry);
        archive_write_data(writer, content.data(), content.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return bytes;
}

std::string workbook(const Members& sheets, const Members& otherMembers) {
    Members members = otherMembers;
    std::string list;
    std::string relationships;
    for (const auto& [name, xml] : sheets) {
        const std::string id = "s" + std::to_string(members.size());
        list += "<sheet name='" + name + "' r:id='" + id + (name == "Hidden" ? "' state='hidden'/>" : "'/>");
        relationships += "<Relationship Id='" + id + "' Target='worksheets/" + id + ".xml'/>";
        members.emplace_back("xl/worksheets/" + id + ".xml", "<worksheet>" + xml + "</worksheet>");
    }
    members.emplace_back("xl/workbook.xml", "<workbook xmlns:r='r'><sheets>" + list + "</sheets></workbook>");
    members.emplace_back("xl/_rels/workbook.xml.rels", "<Relationships>" + relationships + "</Relationships>");
    return pack(Packing::Zip, members);
}

std::vector<Example> Reading::read(const std::filesystem::path& path) {
    std::vector<Example> examples;
    report = readExamples(path, options, [&](Example example) { examples.push_back(std::move(example)); }, {});
    return examples;
}

std::vector<Example> Reading::read(const std::string& name, const std::string& content) {
    return read(folder.write(name, content));
}

}  // namespace test
}  // namespace li4
