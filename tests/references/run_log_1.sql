-- The log that release 0.1 wrote for `truestep train --example --name first --max_steps 3`.
BEGIN TRANSACTION;
CREATE TABLE home (path TEXT NOT NULL);
INSERT INTO "home" VALUES('/data/truestep');
CREATE TABLE metric_rows (
    run_id INTEGER NOT NULL REFERENCES run_rows ON DELETE CASCADE,
    step INTEGER NOT NULL,
    name TEXT NOT NULL,
    value REAL,
    PRIMARY KEY (run_id, name, step)) WITHOUT ROWID;
INSERT INTO "metric_rows" VALUES(1,0,'eval/accuracy',0.17);
INSERT INTO "metric_rows" VALUES(1,3,'eval/accuracy',1.66666666666666657414e-01);
INSERT INTO "metric_rows" VALUES(1,0,'eval/examples',300.0);
INSERT INTO "metric_rows" VALUES(1,3,'eval/examples',300.0);
INSERT INTO "metric_rows" VALUES(1,0,'eval/loss',1.79088292717933650344e+00);
INSERT INTO "metric_rows" VALUES(1,3,'eval/loss',1.79573766589164729445e+00);
CREATE TABLE request_rows (
    run_id INTEGER PRIMARY KEY REFERENCES run_rows ON DELETE CASCADE,
    action TEXT NOT NULL);
CREATE TABLE run_rows (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    state TEXT NOT NULL,
    task TEXT NOT NULL,
    model TEXT NOT NULL,
    created_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    total_steps INTEGER,
    settings TEXT NOT NULL,
    facts TEXT NOT NULL DEFAULT '{}',
    model_dir TEXT, -- Below the home folder, which may move.
    error TEXT);
INSERT INTO "run_rows" VALUES(1,'first','finished','classification','/data/truestep/example/tiny-bert','2027-01-01T06:42:14Z',3,'{"task":"classification","model":"/data/truestep/example/tiny-bert","name":"first","from_scratch":true,"train_file":"/data/truestep/example/tickets.csv","text_column":"text","eval_file":"","label_column":"label","eval_fraction":0.1,"max_length":64,"shuffle":true,"skip_bad_rows":false,"batch_size":32,"num_train_epochs":4.0,"learning_rate":0.001,"max_steps":3,"lr_scheduler_type":"linear","warmup_steps":0.1,"weight_decay":0.0,"max_grad_norm":1.0,"adam_beta1":0.9,"adam_beta2":0.999,"adam_epsilon":1e-08,"dropout":"auto","seed":42,"precision":"fp32","devices":"cpu","micro_batch_size":"auto","parallelism":"data","eval_steps":20.0}','{"train_examples":2700,"eval_examples":300,"classes":6,"skipped_rows":0,"truncated_rows":0,"token_budget":2048}','runs/1/model',NULL);
CREATE TABLE step_rows (
    run_id INTEGER NOT NULL REFERENCES run_rows ON DELETE CASCADE,
    step INTEGER NOT NULL,
    epoch REAL, micro_batches INTEGER, examples INTEGER, tokens INTEGER, targets INTEGER,
    loss REAL, learning_rate REAL, grad_norm REAL, wall_time REAL, status TEXT NOT NULL, seconds REAL,
    PRIMARY KEY (run_id, step)) WITHOUT ROWID;
INSERT INTO "step_rows" VALUES(1,1,1.17647058823529410132e-02,1,32,501,32,1.79570710659027099609e+00,0.0,3.40423008351699751816e-01,1.79878573451361584668e+09,'ok',1.69770499996957369148e-02);
INSERT INTO "step_rows" VALUES(1,2,2.35294117647058820264e-02,1,32,501,32,1.79183479771018028259e+00,0.001,3.01017053561263570049e-01,1.7987857345297479629e+09,'ok',1.60682450004969723522e-02);
INSERT INTO "step_rows" VALUES(1,3,3.52941176470588230396e-02,1,32,474,32,1.78385162353515625e+00,0.0005,5.96314043401005133837e-01,1.79878573454474020008e+09,'ok',1.49414520019490737468e-02);
CREATE INDEX metrics_by_step ON metric_rows (run_id, step);
CREATE VIEW runs AS
    SELECT id, name, state, task, model, created_at, total_steps, settings,
           (SELECT path FROM home) || '/' || model_dir AS model_dir, error, facts
    FROM run_rows;
CREATE VIEW steps AS
    SELECT run_id, step, epoch, micro_batches, examples, tokens, targets, loss, learning_rate, grad_norm, wall_time,
           status, seconds
    FROM step_rows;
CREATE VIEW metrics AS SELECT run_id, step, name, value FROM metric_rows;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('run_rows',1);
COMMIT;
PRAGMA user_version = 1;
