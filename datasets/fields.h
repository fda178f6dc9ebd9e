#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "datasets/example.h"

namespace li4 {

/// What a column can mean for an Example.
enum class Field { Id, Claim, Evidence, Source, Question, Label, Split, Language, Group };

inline constexpr std::array allFields{Field::Id,    Field::Claim, Field::Evidence, Field::Source, Field::Question,
                                      Field::Label, Field::Split, Field::Language, Field::Group};

/// "claim", "source"
std::string nameOf(Field field);

/// A field's value. The source is that of the first passage.
std::string textOf(const Example& example, Field field);

/// The names by which a column is found, the most telling first. Exports use the first.
const std::vector<std::string>& usualNames(Field field);

/// The field that has this among its usual names, in any letter case.
std::optional<Field> usualField(std::string_view column);

/// The label that this usually spells. Numbers, True and False spell none: they mean other things in other sets.
std::optional<Label> usualLabel(std::string_view text);

/// A label that the user typed, where "none" means no label. Anything else is a UsageError.
std::optional<Label> parseLabel(std::string_view text);

/// "dev" for "Validation", and so on. Other names are only trimmed.
std::string splitName(std::string_view text);

}  // namespace li4
