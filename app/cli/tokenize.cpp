#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <iostream>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "base/files.h"
#include "core/library/model_library.h"
#include "core/text/offsets.h"

namespace li4 {

namespace {

void printTokens(std::string_view text, const std::vector<Token>& tokens, bool json) {
    if (json) {
        Json ids = Json::array();
        for (const Token& token : tokens) {
            ids.push_back(token.id);
        }
        printJson({{"ids", ids}, {"offsets", characterOffsets(text, tokens)}});
        return;
    }
    std::string line;
    for (const auto& [id, begin, end] : tokens) {
        line += fmt::format("{}{}[{}]", line.empty() ? "" : " ", id, oneLine(text.substr(begin, end - begin)));
    }
    printLine(line);
}

void tokenizeLines(const Tokenizer& tokenizer, Context& context) {
    constexpr std::string_view byteOrderMark = "\ufeff";
    std::string line;
    // Reading std::cin flushes the output, so a program at the other end of a pipe gets each answer in time.
    for (int number = 1; std::getline(std::cin, line); ++number) {
        context.task().throwIfCancelled();
        std::string_view text = line;
        text.remove_prefix(number == 1 && text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
        text.remove_suffix(text.ends_with('\r') ? 1 : 0);
        std::vector<Token> tokens;
        try {
            tokens = tokenizer.encode(text);
        } catch (const Error& error) {
            throw Error(fmt::format("Line {} of the input: {}", number, error.what()));
        }
        printTokens(text, tokens, context.json());
    }
    if (std::ferror(stdin) != 0) {
        throwFileError("read", "the input");
    }
    if (!std::cout.flush()) {
        throwFileError("write", "the output");
    }
}

}  // namespace

void addTokenizeCommand(Command& program, Context& context) {
    auto model = std::make_shared<std::string>();
    program.subcommand("tokenize", "Print a model's tokens for each line of standard input")
        .option("--model", model.get(), modelHelp)
        .action([model, &context] {
            tokenizeLines(*loadTokenizer(context.models().encoderFolder(*model, context.task())), context);
        });
}

}  // namespace li4
