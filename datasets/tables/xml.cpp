#include "datasets/tables/xml.h"

#include <expat.h>
#include <fmt/core.h>

#include "base/error.h"
#include "datasets/limits.h"

namespace li4 {

namespace {

std::string_view localName(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

}  // namespace

std::string_view XmlElement::operator[](std::string_view attribute) const {
    for (const char** pair = attributes; *pair != nullptr; pair += 2) {
        if (localName(pair[0]) == attribute) {
            return pair[1];
        }
    }
    return {};
}

/// An exception must not pass through Expat's C code.
template <typename Event>
void XmlMember::dispatch(void* self, const Event& event) {
    auto& member = *static_cast<XmlMember*>(self);
    try {
        if (!member.failure_) {
            event(member);
        }
    } catch (...) {
        member.failure_ = std::current_exception();
        XML_StopParser(member.parser_.get(), XML_FALSE);
    }
}

XmlMember::XmlMember(const ByteSource& source, std::string_view member, XmlHandler handler)
    : name_(source.name),
      archive_(source),
      handler_(std::move(handler)),
      parser_(XML_ParserCreate(nullptr), XML_ParserFree),
      ended_(!archive_.find(member)) {
    XML_SetUserData(parser_.get(), this);
    XML_SetStartElementHandler(parser_.get(), [](void* self, const char* name, const char** attributes) {
        dispatch(self, [&](XmlMember& xml) {
            if (++xml.depth_ > limits::nesting) {
                throw Error(
                    fmt::format("{} is nested deeper than the limit of {} levels.", xml.name_, limits::nesting));
            }
            xml.bytesSinceTag_ = 0;
            xml.handler_.open({localName(name), attributes});
        });
    });
    XML_SetEndElementHandler(parser_.get(), [](void* self, const char* name) {
        dispatch(self, [&](XmlMember& xml) {
            --xml.depth_;
            if (xml.handler_.close) {
                xml.handler_.close(localName(name));
            }
        });
    });
    if (handler_.text) {
        XML_SetCharacterDataHandler(parser_.get(), [](void* self, const char* text, int size) {
            dispatch(self, [&](XmlMember& xml) { xml.handler_.text({text, static_cast<std::size_t>(size)}); });
        });
    }
}

bool XmlMember::step() {
    if (ended_) {
        return false;
    }
    const std::string_view block = archive_.read();
    ended_ = block.empty();
    bytesSinceTag_ += block.size();
    if (bytesSinceTag_ > limits::rowBytes) {
        throw Error(fmt::format("{} has a cell that is longer than the limit of {} MB.", name_,
                                limits::rowBytes / limits::megabyte));
    }
    if (XML_Parse(parser_.get(), block.data(), static_cast<int>(block.size()), ended_ ? 1 : 0) != XML_STATUS_OK) {
        if (failure_) {
            std::rethrow_exception(failure_);
        }
        throw Error(fmt::format("{} is damaged: {}. Open it in a spreadsheet and save it again.", name_,
                                XML_ErrorString(XML_GetErrorCode(parser_.get()))));
    }
    return true;
}

}  // namespace li4
