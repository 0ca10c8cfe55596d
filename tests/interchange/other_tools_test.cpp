#include "interchange/trainer_arguments.h"
#include "spec/model_spec.h"
#include "tests/support/fixtures.h"

using namespace truestep;

/// The expected defaults are those in the sources of trl 1.21, peft 0.22, axolotl 0.19 and llamafactory 0.9.5.
class OtherToolsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QString m_leftOut;

    RunSettings load(const std::string& yaml)
    {
        const TrainerArguments arguments = readSettingsOrArguments(m_scratch.write("run.yaml", yaml));
        m_leftOut = text(listText(arguments.unmatched));
        return parseSettings(arguments.texts, {});
    }

private slots:
    void trlKeepsItsDefaults()
    {
        const RunSettings settings = load("model_name_or_path: m\nuse_peft: true\nlora_r: 64\n");
        QCOMPARE(settings.learningRate, 2e-5);
        QCOMPARE(settings.precision, Precision::Automatic);
        QCOMPARE(settings.loraDropout, 0.05);
        QCOMPARE(m_leftOut, "assistant_only_loss: false");
        const auto loraOf = [&](const std::string& type) {
            const Scratch model;
            model.write("config.json", Json{{"model_type", type}}.dump());
            return readModelSpec(model.path()).lora(settings);
        };
        const auto modules = [&](const char* type) { return listText(loraOf(type).modules); };
        QCOMPARE(loraOf("llama").scale(), 32.0 / 64);
        QCOMPARE(modules("llama"), "self_attn.q_proj, self_attn.v_proj");
        QCOMPARE(modules("gpt2"), "attn.c_attn");
        QCOMPARE(modules("bert"), "attention.self.query, attention.self.value");

        QCOMPARE(load("use_peft: true\nuse_rslora: true\n").loraAlpha.value_or(0) / 16, 32.0 / 4);
        QCOMPARE(load("packing: false\nbf16: false\n").precision, Precision::Fp32);
        QCOMPARE(load("lora_r: 64\n").loraRank, 0);
        QCOMPARE(m_leftOut, "lora_r: 64 (use_peft is off), assistant_only_loss: false");
    }

    void trlTakesTheTaskFromTheData()
    {
        m_scratch.write("text.csv", "text\na\n");
        m_scratch.write("pairs.csv", "prompt,completion\na,b\n");
        QCOMPARE(load("packing: false\ntrain_file: text.csv\n").task, Task::CausalLm);
        const RunSettings settings = load("dataset_text_field: text\ntrain_file: pairs.csv\n");
        QVERIFY(settings.task == Task::Instruction && settings.textColumn.empty() && m_leftOut.isEmpty());
    }

    void llamaFactoryTrainsOnTheTrainingSetsColumns()
    {
        m_scratch.write("data/qa.json", "");
        m_scratch.write("data/dataset_info.json", R"({
            "qa": {"file_name": "qa.json", "num_samples": 4, "columns": {"prompt": "q", "query": "c", "response": "a"}},
            "ev": {"file_name": "qa.json", "columns": {"prompt": "q", "response": "draft"}}})");
        const RunSettings settings = load(
            "stage: sft\ndataset: qa\neval_dataset: ev\nlr_scheduler_type: warmup_stable_decay\nwarmup_ratio: 0.25");
        QVERIFY(settings.promptColumn == "q,c" && settings.completionColumn == "a" && settings.decaySteps == 0.5);
        QCOMPARE(m_leftOut, "qa.num_samples: 4, ev.columns.prompt: q, ev.columns.response: draft");
    }

    void trainerKeepsItsDefaults()
    {
        const RunSettings settings = load("output_dir: o\nlr_scheduler_kwargs: {min_lr_rate: 0.5, num_cycles: 2}\n");
        QCOMPARE(settings.precision, Precision::Fp32);
        QCOMPARE(settings.minLearningRate.value_or(0), 2.5e-5);
        QCOMPARE(m_leftOut, "output_dir: o, lr_scheduler_kwargs.num_cycles: 2");
    }

    void axolotl()
    {
        const fs::path data = m_scratch.write("chats.jsonl", "");
        const RunSettings settings =
            load("base_model: m\nadapter: qlora\nlora_r: 4\nlora_target_linear: true\nmicro_batch_size: 3\n"
                 "gradient_accumulation_steps: 2\nbf16: auto\nfp16:\nevals_per_epoch: 4\ndatasets:\n"
                 "- {path: chats.jsonl, field_messages: turns}\n- path: org/remote\n");
        QVERIFY(settings.task == Task::Instruction && settings.batchSize == 6 && settings.loraRank == 4);
        QVERIFY(settings.numTrainEpochs == 1 && settings.maxLength == 512 && settings.lrSchedulerType == "cosine");
        QVERIFY(settings.warmupSteps == 0.03 && settings.evalSteps == 0.25 && settings.evalFraction == 0);
        QVERIFY(settings.loraTargetModules == "all-linear" && settings.precision == Precision::Automatic);
        QVERIFY(fs::equivalent(settings.trainFile, data));
        QCOMPARE(m_leftOut, "adapter: qlora, datasets[0].field_messages: turns, datasets[1].path: org/remote, "
                            "excess_length_strategy: drop");
        QCOMPARE(load("base_model: m\nbatch_size: 6\nmicro_batch_size: 2\n").batchSize, 6);
        QCOMPARE(load("base_model: m\nlora_r: 8\n").loraRank, 0);
        QVERIFY(load("base_model: m\nearly_stopping_patience: 2\n").loadBestModelAtEnd);
        const fs::path more = m_scratch.write("more.jsonl", "");
        QCOMPARE(load("base_model: m\ndatasets:\n- {path: json, data_files: [chats.jsonl, more.jsonl]}\n").trainFile,
                 data.string() + "; " + more.string());
    }

    void llamaFactory()
    {
        const fs::path data = m_scratch.write("data/qa.json", "");
        m_scratch.write("data/dataset_info.json", R"({"qa": {"file_name": "qa.json", "columns": {"prompt": "q"}}})");
        const RunSettings settings = load("model_name_or_path: m\nstage: sft\ndataset: qa\ntemplate: qwen\n");
        QVERIFY(settings.task == Task::Instruction && settings.loraRank == 8 && settings.maxLength == 2048);
        QVERIFY(settings.promptColumn == "q," && fs::equivalent(settings.trainFile, data));
        QCOMPARE(m_leftOut, "template: qwen");
        QCOMPARE(load("stage: dpo\nfinetuning_type: full\nlora_rank: 8\n").loraRank, 0);
        QCOMPARE(m_leftOut, "stage: dpo");
    }

    void ourOwnFileKeepsOurMeaning()
    {
        const RunSettings settings = load("lora_rank: 8\nmicro_batch_size: 2\n");
        QVERIFY(settings == parseSettings({{"lora_rank", "8"}, {"micro_batch_size", "2"}}, {}));
        VERIFY_CONTAINS(errorOf([&] { load("model: m\nlora_r: 8\n"); }), "There is no setting \"lora_r\"");
    }
};

const Suite<OtherToolsTest> otherToolsSuite("other_tools");
#include "other_tools_test.moc"
