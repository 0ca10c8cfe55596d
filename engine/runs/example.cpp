#include "runs/example.h"

#include "base/random.h"
#include "spec/model_spec.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

#include <set>

namespace truestep {
namespace {

using Phrases = std::vector<const char*>;

struct Topic {
    const char* name;
    Phrases subjects;
    Phrases troubles;
};

/// Subjects recur across topics and some tickets are misfiled, so that there is something to learn and a limit to it.
std::string exampleTickets()
{
    // clang-format off
    const std::vector<Topic> topics{
        {"billing", {"my card", "the order", "my plan", "this invoice", "my account"},
         {"was charged twice", "shows the wrong amount", "has a fee that i do not know", "costs more than it said", "is missing the tax number"}},
        {"delivery", {"the parcel", "the order", "my lamp", "the second box", "my gift"},
         {"has not arrived", "went to the wrong address", "is stuck at the depot", "was left in the rain", "has no tracking number"}},
        {"login", {"my account", "the app", "the website", "my profile", "the admin page"},
         {"rejects my password", "is locked", "never sends the code", "signs me out again and again", "does not know my email"}},
        {"returns", {"the jacket", "the order", "my lamp", "this chair", "my gift"},
         {"is too small and should go back", "needs a return label", "is not what i wanted", "should be swapped for another", "can be picked up again"}},
        {"defect", {"the app", "my lamp", "this chair", "the charger", "the screen"},
         {"broke after a week", "will not turn on", "makes a strange noise", "freezes again and again", "has a crack in it"}},
        {"cancellation", {"my plan", "my account", "the order", "the trial", "my newsletter"},
         {"should end this month", "must not renew", "is no longer needed", "can be closed for good", "should be stopped today"}}};
    const Phrases openings{"", "", "hello, ", "good morning, ", "hi there. ", "sorry to ask again, but ", "quick question: ", "i called last week. "};
    const Phrases endings{".", "!", ". can you help?", ". please look into it.", ", thanks.", ". what should i do?", " and i need an answer today."};
    // clang-format on
    std::string csv = "text,label\n";
    std::set<std::string> texts;
    for (std::int64_t row = 0; texts.size() < 3000; ++row) {
        const RandomKey key = RandomKey(0).with("example").with(row);
        const auto pick = [&](const char* what, const auto& options) {
            return options[key.with(what).bits() % options.size()];
        };
        const Topic topic = pick("topic", topics);
        const char* label = key.with("misfiled").uniform() < 0.03 ? pick("wrong topic", topics).name : topic.name;
        const std::string text = std::string(pick("opening", openings)) + pick("subject", topic.subjects) + " " +
                                 pick("trouble", topic.troubles) + pick("ending", endings);
        if (texts.insert(text).second)
            csv += '"' + text + "\"," + label + "\n";
    }
    return csv;
}

/// The words of `text` as wholes, and letters to spell any other.
Json exampleTokenizer(const std::string& text)
{
    const std::vector<std::string> specials{"[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"};
    Json vocabulary;
    Json added;
    for (const std::string& token : specials) {
        added.push_back({{"id", added.size()},
                         {"content", token},
                         {"single_word", false},
                         {"lstrip", false},
                         {"rstrip", false},
                         {"normalized", false},
                         {"special", true}});
        vocabulary.emplace(token, vocabulary.size());
    }
    std::set<std::string> pieces;
    for (char letter = 'a'; letter <= 'z'; ++letter)
        pieces.insert({{letter}, {'#', '#', letter}});
    for (const auto& match : QRegularExpression(R"(\w+|\S)").globalMatch(QString::fromStdString(text)))
        pieces.insert(match.captured().toStdString());
    for (const std::string& piece : pieces)
        vocabulary.emplace(piece, vocabulary.size());
    return {{"version", "1.0"},
            {"added_tokens", added},
            {"normalizer",
             {{"type", "BertNormalizer"},
              {"clean_text", true},
              {"handle_chinese_chars", true},
              {"strip_accents", nullptr},
              {"lowercase", true}}},
            {"pre_tokenizer", {{"type", "BertPreTokenizer"}}},
            {"post_processor", {{"type", "BertProcessing"}, {"cls", {"[CLS]", 2}}, {"sep", {"[SEP]", 3}}}},
            {"decoder", {{"type", "WordPiece"}, {"prefix", "##"}, {"cleanup", true}}},
            {"model",
             {{"type", "WordPiece"},
              {"unk_token", "[UNK]"},
              {"continuing_subword_prefix", "##"},
              {"max_input_chars_per_word", 100},
              {"vocab", vocabulary}}}};
}

} // namespace

SettingTexts writeExample(const fs::path& folder)
{
    const fs::path model = folder / "tiny-bert";
    const fs::path data = folder / "tickets.csv";
    const std::string tickets = exampleTickets();
    const Json tokenizer = exampleTokenizer(tickets);
    const Json config{{"model_type", "bert"},
                      {"vocab_size", tokenizer["model"]["vocab"].size()},
                      {"hidden_size", 64},
                      {"num_hidden_layers", 2},
                      {"num_attention_heads", 4},
                      {"intermediate_size", 256},
                      {"max_position_embeddings", 64}};
    fs::create_directories(model);
    // What is there may have been edited, and runs depend on it.
    for (const auto& [path, content] : {std::pair{data, tickets},
                                        {model / model_file::tokenizer, jsonText(tokenizer, 2)},
                                        {model / model_file::config, jsonText(config, 2)}}) {
        if (!fs::exists(path))
            writeFile(path, content);
    }
    return {{"model", model},          {"from_scratch", "true"},  {"train_file", data},    {"batch_size", "32"},
            {"num_train_epochs", "4"}, {"learning_rate", "1e-3"}, {"warmup_steps", "0.1"}, {"eval_steps", "20"}};
}

} // namespace truestep
