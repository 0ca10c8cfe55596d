// How the columns and labels of tables are understood, and how long documents are tagged.
#include "base/random.h"
#include "contract/sampler.h"
#include "preflight/inspection.h"
#include "tests/support/fixtures.h"
#include "tokenizer/tokenizer.h"

using namespace truestep;

class LayoutsTest : public QObject {
    Q_OBJECT

    using Names = std::vector<std::string>;
    std::unique_ptr<Scratch> m_scratch;
    RunSettings m_settings;
    Inspection m_inspection;

    void useModel(const Names& classes = {}, const char* type = "bert") const
    {
        Json config{{"model_type", type}, {"vocab_size", 1000}};
        for (size_t id = 0; id < classes.size(); ++id) {
            config["architectures"] = {"BertForSequenceClassification"};
            config["id2label"][std::to_string(id)] = classes[id];
        }
        m_scratch->write("model/config.json", config.dump());
        m_scratch->write("model/tokenizer.json", contentOf(sourcePath("tests/references/tokenizers/uncased.json")));
    }

    /// A table, or JSON Lines with apostrophes for quotes.
    void look(QByteArray content, SettingTexts texts = {})
    {
        const fs::path file =
            m_scratch->write(content.startsWith('{') ? "a.jsonl" : "a.csv", content.replace('\'', '"').toStdString());
        texts.insert(texts.begin(), {{"model", m_scratch->path("model")}, {"eval_fraction", "0"}});
        if (!content.isEmpty())
            texts.emplace_back("train_file", file);
        m_settings = parseSettings(texts, {});
        m_inspection = inspect(m_settings, m_scratch->home(), ModelParts::ConfigAndTokenizer, {});
    }

    const DataSplit& data() const { return m_inspection.examples->data(); }
    const Names& classes() const { return m_inspection.inputs.data.labelNames; }
    Sample sample(const Dataset& side, std::int64_t index) const
    {
        return Sampler(m_settings, m_inspection.inputs.spec)(side, index, {});
    }

    /// Of every example, the evaluated ones last.
    QString labels() const
    {
        QStringList all;
        for (const Dataset* side : {&data().train, &data().eval}) {
            for (std::int64_t index = 0; index < side->size(); ++index)
                all << text(labelsAsJson(objectiveOf(m_settings), classes(), sample(*side, index).labels).dump());
        }
        return all.join(' ').remove('"');
    }

    /// Each finding's kind and the lines of its rows.
    QString found() const
    {
        QStringList all;
        for (const Finding& finding : m_inspection.survey.findings) {
            all << text(finding.kind);
            for (const RowPlace& row : finding.rows)
                all.last() += " " + QString::number(row.line);
        }
        return all.join("; ");
    }

    QString texts() const
    {
        auto columns = m_inspection.inputs.data.columns;
        return text(columns["text_column"] + "/" + columns["text_pair_column"]);
    }

    const SettingTexts m_tagging{{"task", "token_classification"}};

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        useModel();
    }

    void everyColumnIsAccountedFor()
    {
        look(
            "Unnamed: 0,ticketId,text,when,n,author,empty,label\n0,k7,a,2024-01-02,5,Al,,x\n1,k2,b,2024-01-01,6,Bo,,y\n"
            "2,k3,c,2024-03-04,7,Al,,y\n3,k9,d,2024-03-04,8,Cy,,x\n");
        QCOMPARE(found(), "unused_columns");
        QCOMPARE(m_inspection.survey.findings[0].message.arguments, Names{"author"});

        QByteArray rows;
        for (int row = 0; row < 600; ++row)
            rows += "{'text':'" + QByteArray::number(row) + "','label':" + QByteArray::number(row % 2) + "}\n";
        look(rows + "{'text':'a','label':0,'id':'satu dua tiga empat'}");
        QCOMPARE(m_inspection.survey.findings.at(0).message.arguments, Names{"id"});
        QVERIFY(!m_inspection.survey.findings.at(0).fix);
        look("text,more,label\na,one two three four,x\nb,five six seven eight,y\n");
        QCOMPARE(m_inspection.survey.findings.at(0).fix.value().key, "text_pair_column");
    }

    void aSecondTextMakesAPair()
    {
        for (const QByteArray pair : {"question/sentence", "question/passage", "query/document", "title/text",
                                      "context/question", "sentence_A/sentence_B"}) {
            look(QByteArray(pair).replace('/', ',') + ",label\na,b,x\nc,d,y\n");
            QCOMPARE(texts() + found(), pair);
        }
        look("title,text,label\n,b,x\nc,d,y\n");
        QCOMPARE(data().train.size(), 2);
        look("title,text,label\na,b,x\nc,d,y\n", {{"text_column", "text"}});
        QCOMPARE(texts() + found(), "text/unused_columns");
        look("subject,text\nlaw,a\nart,b\nlaw,c\nart,d\n");
        QCOMPARE(texts() + labels(), "text/law art law art");
    }

    void splitsAndRejectionsAreNamed()
    {
        look("part,text,label\ntrain,a,x\ntest,b,y\ntrain,c,y\nDev,d,y\n");
        QCOMPARE(found(), "split_column 3 5");
        look("split,text,label\ntrain,a,x\ntrain,b,y\n");
        QCOMPARE(found(), "");
        look("text,label,is_valid\na,x,yes\nb,y,no\n");
        QCOMPARE(found(), "rejected_rows 3");
        look("{'text':'a','label':'x','answer':'accept'}\n{'text':'b','label':'z','answer':'reject'}\n"
             "{'text':'c','label':'y','answer':'accept'}");
        QCOMPARE(found() + ": " + labels(), "rejected_rows 2: x y");
    }

    void numberedWordsAreReadWithoutTheirNumbers()
    {
        const SettingTexts tagging{{"task", "token_classification"}};
        const std::string nested = "#\tsource\t[2005]\n1\ta\tB-x\tO\n2\t#\tO\tO\n\n#\tother\t[2006]\n1\tb\tO\tB-y\n";
        for (const char* name : {"a.tsv", "a.conll"}) {
            SettingTexts texts{tagging[0], {"train_file", m_scratch->write(name, nested)}};
            VERIFY_CONTAINS(errorOf([&] { look("", texts); }),
                            "Set label_column to one of: id, tokens, column_3, column_4");
            texts.emplace_back("label_column", "column_3");
            look("", texts);
            QCOMPARE(labels(), "[B-x,O] [O]");
        }
        look("", {tagging[0], {"train_file", m_scratch->write("b.conll", "1 a B-x\n2 b O\n\n1 c O\n")}});
        QCOMPARE(labels() + found(), "[B-x,O] [O]");
        look("", {tagging[0], {"train_file", m_scratch->write("c.conll", "# B-x\n1 O\n2 O\n")}});
        QCOMPARE(labels(), "[B-x,O,O]");
    }

    void spansOfCharactersAreRefusedByName()
    {
        for (const char* row :
             {"{'data':'a b','label':[[0,1,'x']]}", "{'text':'a b','entities':[{'start':0,'end':1}]}"})
            VERIFY_CONTAINS(errorOf([&] {
                                look(row, {{"task", "token_classification"}});
                            }),
                            "marks spans of characters");
        look("{'tokens':['a','b'],'tags':['x','y'],'spans':[{'start':0}]}", {{"task", "token_classification"}});
        QCOMPARE(labels(), "[x,y]");
    }

    void aLongLineToMaskLosesNoToken()
    {
        const fs::path file = m_scratch->write("a.txt", "a b c d e f g h i j\nk\n");
        const auto tokensWithin = [&](const char* length) {
            look("", {{"task", "masked_lm"}, {"train_file", file}, {"max_length", length}, {"mlm_probability", "1"}});
            TokenIds all;
            for (std::int64_t index = 0; index < data().train.size(); ++index) {
                const auto framed = data().train[index].tokens;
                all.insert(all.end(), framed.begin() + 1, framed.end() - 1);
            }
            return all;
        };
        const TokenIds whole = tokensWithin("100");
        QCOMPARE(tokensWithin("6"), whole);
        QCOMPARE(data().train.size(), 4);
        QCOMPARE(m_inspection.inputs.facts.truncatedRows, 0);
    }

    void aSettingOfAnotherTaskIsNamed()
    {
        look("text,label\na,x\nb,y\n", {{"prompt_column", "text"}});
        const auto findings = m_inspection.findings(planRun(m_settings, m_inspection.inputs, {}));
        QCOMPARE(findings.at(0).message.text(), "prompt_column is set, but has no effect on the task classification.");
    }

    void aTotalIsNamed()
    {
        look("text,score\na,1\nSubtotal:,1\nb,2\n", {{"task", "regression"}});
        QCOMPARE(found(), "total_row 3");
        look("text,score\na,1.5\nb,2\nc,4\nall of them,7.5\n", {{"task", "regression"}});
        QCOMPARE(found(), "total_row 5");
        look("text,score\na,1\nb,2\nc,4\nd,7\ne,nan\nf,3\n", {{"task", "regression"}});
        QCOMPARE(found(), "no_label 6");
    }

    void masksChooseTheTargets()
    {
        useModel({}, "gpt2");
        look("{'input_ids':[1,2,3,4],'completion_mask':[0,0,1,1]}\n{'input_ids':[5,6,7,8],'assistant_masks':[0,1,0,1],"
             "'attention_mask':[1,1,1,0]}",
             {{"task", "causal_lm"}});
        QCOMPARE(labels() + found(), "[3,4] [6]");
    }

    void numbersAndMissingLabels()
    {
        look("text,label\na,1\nb,1.0\nc,-0.0\nd,nan\ne,007\nf,NA\ng,1.10\n");
        QCOMPARE(labels() + ": " + found(), "1 1 0 007 NA 1.10: no_label 5");
        look("text,label\na,-1\nb,0\nc,1\nd,2\n");
        QCOMPARE(labels() + ": " + found(), "0 1 2: no_label 2");
        look("text,label\na,-1\nb,0\nc,1\n");
        QCOMPARE(labels(), "-1 0 1");
        look("text,label\na,-1\nb,0\nc,2\nd,-2\n");
        QCOMPARE(labels(), "-1 0 2 -2");
        look("{'tokens':['a','b','c'],'tags':[1,-100,0]}", m_tagging);
        QCOMPARE(labels() + found(), "[1,0]");
        VERIFY_CONTAINS(errorOf([&] { look("text,label\na,nan\n"); }), "No row of a.csv has a label");
    }

    void oneHotColumns()
    {
        const QByteArray several = "id,text,pub,bar,inn\n0,a,1,1.0,0\n1,b,0,0,0\n0,c,0,TRUE,\n";
        look(several, {{"multi_label", "true"}});
        QCOMPARE(classes(), (Names{"pub", "bar", "inn"}));
        QCOMPARE(labels() + found(), "[pub,bar] [] [bar]");
        look(several, {{"multi_label", "true"}, {"label_column", "bar, pub"}});
        QCOMPARE(labels() + found(), "[bar,pub] [] [bar]unused_columns");
        VERIFY_CONTAINS(errorOf([&] { look(several); }), "Set multi_label");
        look("text,pub,bar\na,0,1\nb,1,0\nc,0,0\n");
        QCOMPARE(labels() + ": " + found(), "bar pub: no_label 4");
    }

    void aWordARow()
    {
        for (const char* table :
             {"sentence_id,word_id,words,labels\n7,0,a,X\n7,1,b,O\n8,0,c,O\n8,1,d,X\n",
              "Sentence #,Word,Tag\nSentence: 1,a,X\n,b,O\nSentence: 2,c,O\n,d,X\n",
              "doc_id,sent_id,token,tag\n1,1,a,X\n1,1,b,O\n2,1,c,O\n2,1,d,X\n", "word,tag\na,X\nb,O\n,\nc,O\nd,X\n"}) {
            look(table, m_tagging);
            QCOMPARE(labels() + found(), "[X,O] [O,X]");
        }
        look("word,tag\na,X\nb,O\n", m_tagging);
        QCOMPARE(found(), "word_per_row");
        look("doc_id,words,tags\n1,a b,X O\n1,c d,O X\n", m_tagging);
        QCOMPARE(labels(), "[X,O] [O,X]");
        VERIFY_CONTAINS(errorOf([&] { look("sentence_id,word,tag\n1,a,X\n1,b,\n", m_tagging); }), "line 3");
    }

    void aClassLabelKeepsItsOrder()
    {
        look("", {{"train_file", sourcePath("tests/references/tables/rows.parquet")}, {"skip_bad_rows", "true"}});
        QCOMPARE(classes(), (Names{"spam", "ham"}));
    }

    void aHeadForTokensIsSaidToBeFreshOnlyIfItIs()
    {
        const auto foundFor = [this](const char* task, Json config) {
            useModel();
            config["vocab_size"] = 1000;
            m_scratch->write("model/config.json", config.dump());
            look("text\na b\nc d\n", {{"task", task}, {"mlm_probability", "1"}});
            return found();
        };
        QCOMPARE(foundFor("masked_lm", {{"model_type", "bert"}, {"architectures", {"BertModel"}}}), "fresh_head");
        QCOMPARE(foundFor("masked_lm", {{"model_type", "bert"}, {"architectures", {"BertForMaskedLM"}}}), "");
        Json classifier{{"model_type", "llama"}, {"architectures", {"LlamaForSequenceClassification"}}};
        QCOMPARE(foundFor("causal_lm", classifier), "fresh_head");
        classifier["tie_word_embeddings"] = true;
        QCOMPARE(foundFor("causal_lm", classifier), "");
    }

    void aTrainedHeadIsKeptOrSaidToBeFresh()
    {
        useModel({"YES", "NO"});
        look("text,label\na,no\nb,yes\n", {{"eval_file", m_scratch->write("b.csv", "text,label\nc,no\n")}});
        QCOMPARE(classes(), (Names{"YES", "NO"}));
        QCOMPARE(labels() + found(), "NO YES NO");
        look("text,label\na,1.0\nb,0\n", {{"eval_file", m_scratch->write("b.csv", "text,label\nc,1\n")}});
        QCOMPARE(labels() + found(), "NO YES NO");
        look("text,label\na,no\nb,maybe\n");
        QCOMPARE(found(), "fresh_head");
        look("text,label\na,1\nb,2\n", {{"task", "regression"}});
        QCOMPARE(found(), "fresh_head");
        useModel({"1.0", "0.0"});
        look("text,label\na,0\nb,1\n");
        QCOMPARE(labels() + found(), "0.0 1.0");
    }

    void eachWordOfALongDocumentIsATargetOnce()
    {
        const Tokenizer tokenizer(m_scratch->path("model/tokenizer.json"), 1000);
        const Names vocabulary{"a", "the", "qzx", "run", "xyzzyq"};
        Json row;
        TokenIds firstTokens;
        for (int word = 0; word < 200; ++word) {
            const std::string& each = vocabulary[RandomKey(word).bits() % vocabulary.size()];
            row["tokens"].push_back(each);
            row["tags"].push_back(word);
            firstTokens.push_back(tokenizer.encode(each)[1]);
        }
        for (const int length : {4, 9, 66}) {
            look(row.dump().c_str(), {m_tagging[0], {"max_length", std::to_string(length)}});
            int word = 0;
            for (std::int64_t index = 0; index < data().train.size(); ++index) {
                const Sample window = sample(data().train, index);
                QVERIFY(std::ssize(window.tokens) <= length && !window.targets.empty());
                for (size_t target = 0; target < window.targets.size(); ++target, ++word)
                    QVERIFY(window.labels[target] == word &&
                            window.tokens[window.targets[target]] == firstTokens[word]);
            }
            QCOMPARE(word, 200);
        }
    }

    void aWordIsTaggedWhereItHasTheMostContext()
    {
        // Windows of eight words that share two: the first keeps one of those, and the second gets the other.
        look("words,tags\n" + QByteArray("a ").repeated(14) + "," + QByteArray("X O ").repeated(7) + "\n",
             {m_tagging[0], {"max_length", "10"}});
        QCOMPARE(data().train.size(), 2);
        QCOMPARE(sample(data().train, 0).targets, (TokenIds{1, 2, 3, 4, 5, 6, 7}));
        QCOMPARE(sample(data().train, 1).targets, (TokenIds{2, 3, 4, 5, 6, 7, 8}));
    }
};

const Suite<LayoutsTest> layoutsSuite("layouts");
#include "layouts_test.moc"
