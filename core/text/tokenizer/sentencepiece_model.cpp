#include <protozero/pbf_reader.hpp>
#include <sentencepiece_processor.h>

#include "base/files.h"
#include "core/text/tokenizer/vocabulary_files.h"

namespace li4::tokenizer {

namespace {

/// Reads the two settings that SentencePieceProcessor does not expose, by their numbers in sentencepiece_model.proto.
void readSettings(const std::string& model, const std::string& name, Recipe& recipe) {
    constexpr int trainerSpec = 2;
    constexpr int modelType = 3;
    constexpr int unigram = 1;
    constexpr int normalizerSpec = 3;
    constexpr int precompiledCharsmap = 2;
    using protozero::pbf_wire_type;
    for (protozero::pbf_reader fields(model); fields.next(trainerSpec, pbf_wire_type::length_delimited);) {
        protozero::pbf_reader trainer = fields.get_message();
        if (trainer.next(modelType, pbf_wire_type::varint) && trainer.get_enum() != unigram) {
            throw Error(name + " has a model_type other than unigram, which is not supported");
        }
    }
    for (protozero::pbf_reader fields(model); fields.next(normalizerSpec, pbf_wire_type::length_delimited);) {
        protozero::pbf_reader normalizer = fields.get_message();
        if (normalizer.next(precompiledCharsmap, pbf_wire_type::length_delimited)) {
            recipe.characterMap = normalizer.get_bytes();
        }
    }
}

}  // namespace

void readSentencePieceModel(const std::filesystem::path& file, PieceIds ids, Recipe& recipe) {
    const std::string name = file.filename();
    const std::string model = readFile(file);
    sentencepiece::SentencePieceProcessor pieces;
    if (!pieces.LoadFromSerializedProto(model).ok()) {
        throw Error(name + " is damaged, or is no sentencepiece model");
    }
    readSettings(model, name, recipe);

    recipe.algorithm = Algorithm::Unigram;
    recipe.vocabulary.reserve(pieces.GetPieceSize());
    const auto add = [&](const std::string& piece, double score, bool special) {
        const auto id = static_cast<std::int32_t>(recipe.scores.size());
        recipe.vocabulary.add(piece, id);
        recipe.scores.push_back(score);
        if (special) {
            recipe.added.push_back({.text = piece, .id = id, .special = true});
        }
    };
    if (ids == PieceIds::Fairseq) {
        for (const char* piece : {"<s>", "<pad>", "</s>", "<unk>"}) {
            add(piece, 0, true);
        }
    }
    for (int id = ids == PieceIds::Fairseq ? 3 : 0; id < pieces.GetPieceSize(); ++id) {
        add(pieces.IdToPiece(id), pieces.GetScore(id), pieces.IsControl(id) || pieces.IsUnknown(id));
    }
}

}  // namespace li4::tokenizer
