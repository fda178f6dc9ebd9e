#pragma once

#include <exception>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "datasets/tables/archive.h"

struct XML_ParserStruct;

namespace li4 {

struct XmlElement {
    std::string_view name;  ///< Without its namespace prefix, as are the names of attributes.
    const char** attributes;

    /// Empty if there is none.
    [[nodiscard]] std::string_view operator[](std::string_view attribute) const;
};

struct XmlHandler {
    std::function<void(const XmlElement&)> open;
    std::function<void(std::string_view name)> close;
    std::function<void(std::string_view text)> text;
};

/// Streams one XML file of a zip archive through a handler. A file that is not there has no elements.
class XmlMember {
public:
    XmlMember(const ByteSource& source, std::string_view member, XmlHandler handler);
    XmlMember(const XmlMember&) = delete;
    XmlMember& operator=(const XmlMember&) = delete;

    /// Parses the next block. False once there is no more.
    bool step();

private:
    template <typename Event>
    static void dispatch(void* self, const Event& event);

    std::string name_;
    Archive archive_;
    XmlHandler handler_;
    std::unique_ptr<XML_ParserStruct, void (*)(XML_ParserStruct*)> parser_;
    std::exception_ptr failure_;
    std::size_t depth_ = 0;
    std::size_t bytesSinceTag_ = 0;
    bool ended_;
};

}  // namespace li4
