#pragma once

#include "contract/sampler.h"
#include "jobs/preparation.h"
#include "tests/support/fixtures.h"
#include "tokenizer/detokenizer.h"

namespace truestep {

/// For suites that prepare a few rows for a tiny model and look at their tokens.
struct PreparedRows {
    std::unique_ptr<Scratch> m_scratch;
    RunSettings m_settings;
    RunInputs m_inputs;
    Dataset m_data;

    void useModel(const char* type, const std::string& tokenizer, const Json& tokenizerConfig = Json::object()) const
    {
        m_scratch->write("model/config.json", Json{{"model_type", type}, {"vocab_size", 1000}}.dump());
        m_scratch->write("model/tokenizer.json", contentOf(sourcePath("tests/references/tokenizers/" + tokenizer)));
        m_scratch->write("model/tokenizer_config.json", tokenizerConfig.dump());
    }

    void useChatModel(const std::string& chatTemplate) const
    {
        useModel("llama", "like_llama3.json",
                 {{"bos_token", "<s>"}, {"eos_token", "</s>"}, {"pad_token", "</s>"}, {"chat_template", chatTemplate}});
    }

    void prepare(const char* task, const std::string& name, const std::string& content, SettingTexts texts = {})
    {
        texts.insert(texts.begin(), {{"task", task},
                                     {"model", m_scratch->path("model")},
                                     {"from_scratch", "true"},
                                     {"eval_fraction", "0"},
                                     {"train_file", m_scratch->write(name, content)}});
        m_settings = parseSettings(texts, {});
        m_inputs = gatherInputs(m_settings, m_scratch->home(), ModelParts::All, {});
        m_data = openWhole(m_inputs.trainCache);
    }

    Sample sample(std::int64_t index, std::optional<std::int64_t> epoch = {}) const
    {
        return Sampler(m_settings, m_inputs.spec)(m_data, index, epoch);
    }
    Json labels(std::int64_t index) const
    {
        return labelsAsJson(objectiveOf(m_settings), m_inputs.data.labelNames, sample(index).labels);
    }
    QString decoded(const TokenIds& ids) const
    {
        return text(Detokenizer(m_scratch->path("model/tokenizer.json")).decode(ids));
    }
    /// Rows of JSON Lines, with apostrophes for quotes.
    static std::string json(QByteArray rows) { return rows.replace('\'', '"').toStdString(); }
};

} // namespace truestep
