#pragma once

#include <string>

namespace li4 {

/// Throws a UsageError unless the text can name a model or a run: any text of 1 to 80 bytes on one line.
void requireUsableName(const std::string& name);

/// A name as one folder's name, with "/", "%" and a leading dot escaped as in a URL.
std::string folderNameOf(const std::string& name);
std::string nameOfFolder(const std::string& folderName);

}  // namespace li4
