#include "core/library/catalogue.h"

#include <algorithm>

namespace li4 {

namespace {

const std::string byAuthors = "Its authors, on the model card";
const std::string byAuthorsTuned = byAuthors + ", after fine-tuning";
const std::string robertaText = "160 GB of books, Wikipedia, news and web pages";

}  // namespace

const std::vector<RecommendedModel>& recommendedModels() {
    static const std::vector<RecommendedModel> models{
        {{defaultCheckpoint, "6f5cf0a2b59cabb106aca4c287eed12e357e90eb"},
         368'877'646,
         {768, 12, 128100},
         true,
         "The starter's encoder, and the usual choice on a CPU.",
         {"English",
          "MIT",
          "MultiNLI, FEVER (its train split) and ANLI: 763,913 pairs",
          {{"MultiNLI matched", 0.903, byAuthors},
           {"FEVER-NLI dev", 0.777, byAuthors},
           {"ANLI test", 0.579, byAuthors}}}},
        {{largeCheckpoint, "b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7"},
         870'182'606,
         {1024, 24, 128100},
         true,
         "The highest published scores of these models. Slow without a GPU.",
         {"English",
          "MIT",
          "MultiNLI, FEVER (its train split), ANLI, LingNLI and WANLI: 885,242 pairs",
          {{"MultiNLI matched", 0.912, byAuthors}, {"ANLI test", 0.702, byAuthors}, {"WANLI test", 0.77, byAuthors}}}},
        {{"MoritzLaurer/mDeBERTa-v3-base-mnli-xnli", "8adb042d524ecd5c26d3e3ba0e3fbcf7e2d0864c"},
         557'652'046,
         {768, 12, 251000},
         true,
         "For claims and evidence in other languages than English.",
         {"100 languages",
          "MIT",
          "CC100 web text, then MultiNLI in English and XNLI's dev split in 15 languages",
          {{"XNLI test, mean of 15 languages", 0.808, byAuthors}, {"XNLI test, English", 0.883, byAuthors}}}},
        {{quickCheckpoint, "a150876415327c80daeff35ca6f68f5ed8cf5c24"},
         283'353'172,
         {384, 12, 128100},
         true,
         "Small enough to fine-tune on a CPU.",
         {"English",
          "Apache-2.0",
          "SNLI and MultiNLI",
          {{"MultiNLI mismatched", 0.8777, byAuthors}, {"SNLI test", 0.9164, byAuthors}}}},
        {{"cross-encoder/nli-MiniLM2-L6-H768", "b95119ce93d3e065de6214e38cd4a97b0f2f2c6d"},
         328'499'560,
         {768, 6, 50265},
         true,
         "Six layers distilled from RoBERTa-large, for speed.",
         {"English",
          "Apache-2.0",
          "SNLI and MultiNLI",
          {{"SNLI and MultiNLI dev", 0.8896, "Its authors, in the training log"}}}},
        {{"FacebookAI/roberta-large-mnli", "2a8f12d27941090092df78e4ba6f0928eb5eac98"},
         1'425'698'116,
         {1024, 24, 50265},
         true,
         "The LI4 paper's encoder, with an NLI head.",
         {"English", "MIT", robertaText + ", then MultiNLI", {{"MultiNLI dev", 0.902, byAuthors}}}},
        {{paperEncoder, "722cf37b1afa9454edce342e7895e588b6ff1d59"},
         1'421'700'479,
         {1024, 24, 50265},
         false,
         "The LI4 paper's encoder. Fine-tuning it needs a GPU.",
         {"English", "MIT", robertaText, {{"MultiNLI", 0.902, byAuthorsTuned}}}},
        {{"FacebookAI/roberta-base", "e2da8e2f811d1448a5b465c236feacd80ffbac7b"},
         498'818'054,
         {768, 12, 50265},
         false,
         "An English baseline of the XFEVER paper.",
         {"English", "MIT", robertaText, {{"MultiNLI", 0.876, byAuthorsTuned}}}},
        {{"FacebookAI/xlm-roberta-base", "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089"},
         1'115'567'652,
         {768, 12, 250002},
         false,
         "A multilingual encoder of the XFEVER paper.",
         {"100 languages", "MIT", "2.5 TB of filtered Common Crawl text"}},
        {{"google-bert/bert-base-uncased", "86b5e0934494bd15c9632b12f734a8a67f723594"},
         440'449'768,
         {768, 12, 30522},
         false,
         "A baseline of both papers. It ignores letter case.",
         {"English", "Apache-2.0", "BookCorpus and Wikipedia", {{"MultiNLI matched", 0.846, byAuthorsTuned}}}},
        {{"google-bert/bert-base-multilingual-cased", "3f076fdb1ab68d5b2880cb87a0886f315b8146f8"},
         714'290'682,
         {768, 12, 119547},
         false,
         "mBERT, the main encoder of the XFEVER paper.",
         {"104 languages", "Apache-2.0", "Wikipedia"}},
    };
    return models;
}

const RecommendedModel* findRecommended(const std::string& name) {
    const auto found = std::ranges::find_if(recommendedModels(), [&](const RecommendedModel& model) {
        return model.hub.name == name || model.hub.name.ends_with("/" + name);
    });
    return found == recommendedModels().end() ? nullptr : &*found;
}

}  // namespace li4
