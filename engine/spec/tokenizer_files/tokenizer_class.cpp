#include "spec/tokenizer_files/tokenizer_class.h"

#include <nlohmann/json.hpp>

namespace truestep {
namespace {

TokenizerJson byteLevelStage(bool addsSpace, bool splits)
{
    return {{"type", "ByteLevel"}, {"add_prefix_space", addsSpace}, {"trim_offsets", true}, {"use_regex", splits}};
}

TokenizerJson metaspaceStage(const char* scheme, bool splits)
{
    return {{"type", "Metaspace"}, {"replacement", "▁"}, {"prepend_scheme", scheme}, {"split", splits}};
}

TokenizerJson stageSequence(const char* key, const std::vector<TokenizerJson>& stages)
{
    return {{"type", "Sequence"}, {key, stages}};
}

TokenizerJson plainStage(const char* type)
{
    return {{"type", type}};
}

/// `kind` is "String" or "Regex".
TokenizerJson replaceStage(const char* kind, const char* pattern, const char* content)
{
    return {{"type", "Replace"}, {"pattern", {{kind, pattern}}}, {"content", content}};
}

TokenizerJson bertStages(const TokenizerJson& settings)
{
    return {{"normalizer",
             {{"type", "BertNormalizer"},
              {"clean_text", true},
              {"handle_chinese_chars", tokenizerSwitch(settings, "tokenize_chinese_chars", true)},
              {"strip_accents", settings.value("strip_accents", TokenizerJson())},
              {"lowercase", tokenizerSwitch(settings, "do_lower_case", true)}}},
            {"pre_tokenizer", plainStage("BertPreTokenizer")},
            {"decoder", {{"type", "WordPiece"}, {"prefix", "##"}, {"cleanup", true}}}};
}

TokenizerJson xlmRobertaStages(const TokenizerJson& tokenizer, const TokenizerJson& settings)
{
    const TokenizerJson spaces =
        metaspaceStage(tokenizerSwitch(settings, "add_prefix_space", true) ? "always" : "never", true);
    return {{"normalizer", tokenizerStage(tokenizer, "normalizer", "Precompiled")},
            {"pre_tokenizer", stageSequence("pretokenizers", {plainStage("WhitespaceSplit"), spaces})},
            {"decoder", spaces}};
}

TokenizerJson debertaStages(const TokenizerJson& settings)
{
    std::vector<TokenizerJson> normalizers{replaceStage("Regex", R"(\s{2,}|[\n\r\t])", " "),
                                           plainStage("NFC"),
                                           {{"type", "Strip"}, {"strip_left", false}, {"strip_right", true}}};
    if (tokenizerSwitch(settings, "do_lower_case", false))
        normalizers.insert(normalizers.begin(), plainStage("Lowercase"));
    const TokenizerJson spaces =
        metaspaceStage(tokenizerSwitch(settings, "add_prefix_space", true) ? "always" : "first", true);
    std::vector<TokenizerJson> splitters(1, spaces);
    if (tokenizerSwitch(settings, "split_by_punct", false))
        splitters.insert(splitters.begin(), TokenizerJson{{"type", "Punctuation"}, {"behavior", "Isolated"}});
    return {{"normalizer", stageSequence("normalizers", normalizers)},
            {"pre_tokenizer", stageSequence("pretokenizers", splitters)},
            {"decoder", spaces}};
}

TokenizerJson gpt2Stages(const TokenizerJson& settings)
{
    return {{"normalizer", nullptr},
            {"pre_tokenizer", byteLevelStage(tokenizerSwitch(settings, "add_prefix_space", false), true)},
            {"decoder", byteLevelStage(true, true)}};
}

TokenizerJson qwen2Stages(const TokenizerJson& settings)
{
    const char* words = R"((?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}| ?[^\s\p{L}\p{N}]+[\r\n]*|)"
                        R"(\s*[\r\n]+|\s+(?!\S)|\s+)";
    const TokenizerJson split{
        {"type", "Split"}, {"pattern", {{"Regex", words}}}, {"behavior", "Isolated"}, {"invert", false}};
    const TokenizerJson bytes = byteLevelStage(tokenizerSwitch(settings, "add_prefix_space", false), false);
    return {{"normalizer", plainStage("NFC")},
            {"pre_tokenizer", stageSequence("pretokenizers", {split, bytes})},
            {"decoder", byteLevelStage(true, true)}};
}

std::vector<TokenizerJson> pieceDecoders()
{
    return {replaceStage("String", "▁", " "), plainStage("ByteFallback"), plainStage("Fuse")};
}

TokenizerJson gemmaStages()
{
    return {
        {"normalizer", replaceStage("String", " ", "▁")},
        {"pre_tokenizer",
         {{"type", "Split"}, {"pattern", {{"String", " "}}}, {"behavior", "MergedWithPrevious"}, {"invert", false}}},
        {"decoder", stageSequence("decoders", pieceDecoders())}};
}

TokenizerJson llamaStages(const TokenizerJson& settings)
{
    std::vector<TokenizerJson> decoders = pieceDecoders();
    const char* scheme = "never";
    if (tokenizerSwitch(settings, "add_prefix_space", true)) {
        scheme = tokenizerSwitch(settings, "legacy", false) ? "always" : "first";
        decoders.push_back({{"type", "Strip"}, {"content", " "}, {"start", 1}, {"stop", 0}});
    }
    return {{"normalizer", nullptr},
            {"pre_tokenizer", metaspaceStage(scheme, false)},
            {"decoder", stageSequence("decoders", decoders)}};
}

} // namespace

TokenizerJson tokenizerStage(const TokenizerJson& tokenizer, const char* stage, const char* type)
{
    const TokenizerJson whole = tokenizer.value(stage, TokenizerJson());
    TokenizerJson stages = TokenizerJson::array({whole});
    for (const char* key : {"normalizers", "pretokenizers", "processors"}) {
        if (whole.contains(key))
            stages = whole[key];
    }
    for (const TokenizerJson& each : stages) {
        if (each.contains("type") && each["type"] == type)
            return each;
    }
    return nullptr;
}

bool canAddFirstSpace(const TokenizerJson& tokenizer)
{
    const TokenizerJson words = tokenizer.value("pre_tokenizer", TokenizerJson());
    return words.contains("type") && words["type"] == "ByteLevel";
}

bool tokenizerSwitch(const TokenizerJson& settings, const char* key, bool initial)
{
    return settings.contains(key) && settings[key].is_boolean() ? settings[key].get<bool>() : initial;
}

TokenizerClass TokenizerClass::named(std::string name)
{
    using Tokens = std::map<std::string, std::string>;
    const Tokens bert{{"unk_token", "[UNK]"},
                      {"sep_token", "[SEP]"},
                      {"pad_token", "[PAD]"},
                      {"cls_token", "[CLS]"},
                      {"mask_token", "[MASK]"}};
    const Tokens roberta{{"bos_token", "<s>"},   {"eos_token", "</s>"},  {"sep_token", "</s>"},   {"cls_token", "<s>"},
                         {"unk_token", "<unk>"}, {"pad_token", "<pad>"}, {"mask_token", "<mask>"}};
    Tokens mpnet = roberta;
    mpnet["unk_token"] = "[UNK]";
    Tokens deberta = bert;
    deberta.insert({{"bos_token", "[CLS]"}, {"eos_token", "[SEP]"}});
    const Tokens gemma{{"unk_token", "<unk>"},
                       {"bos_token", "<bos>"},
                       {"eos_token", "<eos>"},
                       {"pad_token", "<pad>"},
                       {"mask_token", "<mask>"}};
    const std::string end = "<|endoftext|>";
    const std::vector<TokenizerClass> classes{
        {Kind::Bert, "BertTokenizer", bert},
        {Kind::Bert, "DistilBertTokenizer", bert},
        {Kind::Roberta, "RobertaTokenizer", roberta},
        {Kind::XlmRoberta, "XLMRobertaTokenizer", roberta},
        {Kind::Mpnet, "MPNetTokenizer", mpnet},
        {Kind::Deberta, "DebertaV2Tokenizer", deberta},
        {Kind::Gemma, "GemmaTokenizer", gemma},
        {Kind::Gpt2, "GPT2Tokenizer", {{"unk_token", end}, {"bos_token", end}, {"eos_token", end}}},
        {Kind::Qwen2, "Qwen2Tokenizer", {{"unk_token", end}, {"pad_token", end}, {"eos_token", end}}},
        {Kind::Llama, "LlamaTokenizer", {{"unk_token", "<unk>"}, {"bos_token", "<s>"}, {"eos_token", "</s>"}}}};
    if (constexpr std::string_view suffix = "Fast"; name.ends_with(suffix))
        name.resize(name.size() - suffix.size());
    const auto found = std::ranges::find(classes, name, &TokenizerClass::name);
    return found == classes.end() ? TokenizerClass() : *found;
}

bool TokenizerClass::fits(const TokenizerJson& tokenizer) const
{
    const TokenizerJson& model = tokenizer.at("model");
    switch (kind) {
    case Kind::Generic: break;
    case Kind::Mpnet:
    case Kind::Bert: return model.contains("max_input_chars_per_word");
    case Kind::Deberta:
    case Kind::XlmRoberta: return model.at("vocab").is_array();
    case Kind::Gemma:
    case Kind::Llama: return model.contains("merges") && tokenizerSwitch(model, "byte_fallback", false);
    case Kind::Roberta:
    case Kind::Gpt2:
    case Kind::Qwen2:
        return model.contains("merges") && !tokenizerStage(tokenizer, "pre_tokenizer", "ByteLevel").is_null();
    }
    return true;
}

void TokenizerClass::buildStages(TokenizerJson& tokenizer, const TokenizerJson& settings) const
{
    switch (kind) {
    case Kind::Generic: return;
    case Kind::Deberta: tokenizer.update(debertaStages(settings)); break;
    case Kind::Gemma: tokenizer.update(gemmaStages()); break;
    case Kind::Mpnet:
    case Kind::Bert: tokenizer.update(bertStages(settings)); break;
    case Kind::XlmRoberta: tokenizer.update(xlmRobertaStages(tokenizer, settings)); break;
    case Kind::Roberta:
    case Kind::Gpt2: tokenizer.update(gpt2Stages(settings)); break;
    case Kind::Qwen2: tokenizer.update(qwen2Stages(settings)); break;
    case Kind::Llama: tokenizer.update(llamaStages(settings)); break;
    }
    TokenizerJson& model = tokenizer["model"];
    if (kind == Kind::Bert || kind == Kind::Mpnet)
        model.update({{"max_input_chars_per_word", 100}, {"unk_token", settings.value("unk_token", TokenizerJson())}});
    for (const char* key : {"dropout", "ignore_merges"})
        model.erase(key);
}

} // namespace truestep
