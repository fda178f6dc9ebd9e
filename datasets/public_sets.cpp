#include "datasets/public_sets.h"

#include <algorithm>

#include "base/error.h"
#include "datasets/text.h"

namespace li4 {

namespace {

PublicFile fileAt(const std::string& folder, const std::string& name, const std::string& sha256 = "") {
    return {name, folder + "/" + name, sha256};
}

const std::string healthVerFolder =
    "https://raw.githubusercontent.com/sarrouti/HealthVer/b20ac99ceed62f5264a319fa25a854df1668d85b/data";
const std::string faviqFolder = "https://nlp.cs.washington.edu/ambigqa/data";

}  // namespace

std::string PublicSet::howToGet() const {
    if (files.empty()) {
        return byHand;
    }
    return std::ranges::any_of(files, &std::string::empty, &PublicFile::sha256)
               ? "Can be downloaded. No checksum is known for it."
               : "Can be downloaded, and is checked against its SHA-256.";
}

const std::vector<PublicSet>& publicSets() {
    static const std::vector<PublicSet> sets{
        {"healthver",
         "HealthVer",
         "Claims about COVID-19 from the web, against passages of research papers.",
         "github.com/sarrouti/HealthVer",
         "None stated",
         "14,330 pairs",
         {fileAt(healthVerFolder, "healthver_train.csv",
                 "57668949f79d0f46e66d74df4b0bc9812cad4d5ad7c5dd03dfba008a608b3f2a"),
          fileAt(healthVerFolder, "healthver_dev.csv",
                 "6f8ea31cbcf2ea5a2d3c82d65587d66e96de4f70e72642bbf7f61fec6ef8a93a"),
          fileAt(healthVerFolder, "healthver_test.csv",
                 "cf457d2dcddd7a736408082d0037527884f7ca3bda06729e1da5ec9e3b135819")}},
        {"faviq-a",
         "FaVIQ A",
         "Claims made from ambiguous questions that people searched for. Two labels.",
         "github.com/faviq/faviq",
         "None stated",
         "About 21,000 pairs",
         {fileAt(faviqFolder, "faviq_a_set_v1.2.zip")}},
        {"faviq-r",
         "FaVIQ R",
         "Claims made from ordinary questions that people searched for. Two labels.",
         "github.com/faviq/faviq",
         "None stated",
         "About 160,000 pairs",
         {fileAt(faviqFolder, "faviq_r_set_v1.2.zip")}},
        {"colloquial",
         "Colloquial Claims",
         "FEVER's claims, reworded as they might be said in a conversation.",
         "github.com/bckim92/colloquial-claims",
         "See the source",
         "Over 400,000 pairs",
         {},
         "Get the JSON Lines files from the Google Drive link at the source, and import their folder. For the "
         "questions "
         "that LI4 uses, get the *_t5.jsonl files linked from github.com/zxc123cc/LI4 instead."},
        {"xfever",
         "XFEVER",
         "FEVER in English, Spanish, French, Indonesian, Japanese and Chinese.",
         "zenodo.org/records/8206962",
         "See the source",
         "Over 100,000 pairs in each language",
         {fileAt("https://zenodo.org/records/8206962/files", "data.tar.gz",
                 "8b7948894c8724d9a52e86e18fe0e369c5d58b12ddba853e836b8d80611a4895")}},
        {"scifact",
         "SciFact",
         "Scientific claims, against the abstracts that they cite.",
         "github.com/allenai/scifact",
         "CC BY 4.0 and ODC-By",
         "1,109 labelled claims, 5,183 abstracts",
         {fileAt("https://scifact.s3-us-west-2.amazonaws.com/release/latest", "data.tar.gz")}},
        {"climate-fever",
         "Climate-FEVER",
         "Claims about the climate, each against five sentences of Wikipedia.",
         "github.com/tdiggelm/climate-fever-dataset",
         "None stated",
         "7,675 pairs",
         {},
         "Get climate-fever.jsonl from the source, and import it."},
        {"xnli",
         "XNLI",
         "Premises and hypotheses, the same in 15 languages.",
         "github.com/facebookresearch/XNLI",
         "CC BY-NC 4.0",
         "2,490 dev pairs in each language",
         {},
         "Get XNLI-1.0.zip through the source, and import xnli.dev.tsv or xnli.test.tsv from it."},
    };
    return sets;
}

const PublicSet& publicSet(const std::string& name) {
    std::string names;
    for (const PublicSet& set : publicSets()) {
        if (keywordOf(set.name) == keywordOf(name)) {
            return set;
        }
        names += (names.empty() ? "" : ", ") + set.name;
    }
    throw UsageError("The catalogue has no set " + inQuotes(name) + ". It has " + names + ".");
}

}  // namespace li4
