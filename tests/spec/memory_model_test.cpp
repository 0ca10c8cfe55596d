#include "contract/placement.h"
#include "tests/support/fixtures.h"

using namespace truestep;

class MemoryModelTest : public QObject {
    Q_OBJECT

    ModelSpec m_spec;

    static RunSettings placed(SettingTexts texts)
    {
        texts.insert(texts.begin(),
                     {{"task", "causal_lm"}, {"devices", "cuda:0"}, {"precision", "bf16"}, {"max_length", "1024"}});
        return parseSettings(texts, {});
    }

    std::int64_t budget(double gigabytes, const SettingTexts& texts,
                        MemoryPurpose purpose = MemoryPurpose::Training) const
    {
        const RunSettings settings = placed(texts);
        return MemoryModel(m_spec, settings, Placement::of(settings)).defaultTokenBudget(gigabytes * 1e9, purpose);
    }

private slots:
    /// Qwen2.5-7B, whose model card gives 7.61 billion weights.
    void initTestCase()
    {
        const Scratch folder;
        folder.write("config.json", R"({"model_type": "qwen2", "hidden_size": 3584, "intermediate_size": 18944,
            "num_hidden_layers": 28, "num_attention_heads": 28, "num_key_value_heads": 4, "vocab_size": 152064,
            "max_position_embeddings": 32768, "tie_word_embeddings": false, "hidden_act": "silu"})");
        m_spec = readModelSpec(folder.path());
    }

    void weightsTakeWhatMixedPrecisionIsKnownToTake()
    {
        const auto perWeight = [&](const SettingTexts& texts) {
            return MemoryModel(m_spec, placed(texts)).mostWeightBytes() / 7.61e9;
        };
        QVERIFY(std::abs(perWeight({}) - 18) < 0.2);
        QVERIFY(std::abs(perWeight({{"precision", "fp32"}}) - 16) < 0.1);
        QVERIFY(std::abs(perWeight({{"lora_rank", "16"}}) - 2) < 0.3);
    }

    void theBudgetFillsTheCardAndFitsIt()
    {
        // By Korthikanti et al., a layer's activations take 34 bytes for each hidden unit, if its feed-forward is 4
        // times as wide. This one is gated and 5.3 times as wide, which adds 16.
        const double perToken = 28 * 50 * 3584.0;
        for (const double gigabytes : {24, 48, 80}) {
            const double used = 16e9 + perToken * static_cast<double>(budget(gigabytes, {{"lora_rank", "16"}}));
            QVERIFY2(used > 0.6 * gigabytes * 1e9 && used < 0.9 * gigabytes * 1e9, qPrintable(QString::number(used)));
        }
    }

    void whatSavesMemoryRaisesIt()
    {
        const SettingTexts::value_type lora{"lora_rank", "16"};
        const SettingTexts::value_type four{"devices", "cuda:0,cuda:1,cuda:2,cuda:3"};
        const SettingTexts::value_type pipeline{"parallelism", "pipeline"};
        QCOMPARE(budget(85, {}), 512); // Not even its weights fit.
        QVERIFY(budget(85, {four}) > 512);
        QVERIFY(budget(85, {four, pipeline}) > budget(85, {four}));
        QVERIFY(budget(24, {lora, {"gradient_checkpointing", "true"}}) >= 4 * budget(24, {lora}));
        QVERIFY(budget(24, {lora}, MemoryPurpose::Prediction) >= 4 * budget(24, {lora}));
        // The first stage holds a quarter of the layers, but for four micro-batches.
        QVERIFY(budget(85, {lora, four, pipeline}) < 3 * budget(85, {lora}));
        QCOMPARE(budget(1e4, {lora}), 32768);
    }

    void theCpuIgnoresFreeMemory() { QCOMPARE(budget(1e4, {{"devices", "cpu"}}), budget(0, {{"devices", "cpu"}})); }
};

const Suite<MemoryModelTest> memoryModelSuite("memory_model");
#include "memory_model_test.moc"
