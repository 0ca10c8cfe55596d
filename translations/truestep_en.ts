<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Arithmetic</name>
    <message numerus="yes">
        <source>%Ln example(s)</source>
        <translation>
            <numerusform>%Ln example</numerusform>
            <numerusform>%Ln examples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) left out.</source>
        <translation>
            <numerusform>%Ln duplicate left out.</numerusform>
            <numerusform>%Ln duplicates left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln device(s)</source>
        <translation>
            <numerusform>%Ln device</numerusform>
            <numerusform>%Ln devices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)</source>
        <translation>
            <numerusform>%Ln step</numerusform>
            <numerusform>%Ln steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s) in all, in %1 on %2.</source>
        <translation>
            <numerusform>%Ln step in all, in %1 on %2.</numerusform>
            <numerusform>%Ln steps in all, in %1 on %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln example(s) to train on, %1 to evaluate on.</source>
        <translation>
            <numerusform>%Ln example to train on, %1 to evaluate on.</numerusform>
            <numerusform>%Ln examples to train on, %1 to evaluate on.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Warms up for %Ln step(s).</source>
        <translation>
            <numerusform>Warms up for %Ln step.</numerusform>
            <numerusform>Warms up for %Ln steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln class(es).</source>
        <translation>
            <numerusform>%Ln class.</numerusform>
            <numerusform>%Ln classes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cut to %1 tokens.</source>
        <translation>
            <numerusform>%Ln row cut to %1 tokens.</numerusform>
            <numerusform>%Ln rows cut to %1 tokens.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln bad row(s) left out.</source>
        <translation>
            <numerusform>%Ln bad row left out.</numerusform>
            <numerusform>%Ln bad rows left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>1 pipeline of %Ln device(s)</source>
        <translation>
            <numerusform>1 pipeline of %Ln device</numerusform>
            <numerusform>1 pipeline of %Ln devices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends early after %Ln evaluation(s) without a new best.</source>
        <translation>
            <numerusform>Ends early after %Ln evaluation without a new best.</numerusform>
            <numerusform>Ends early after %Ln evaluations without a new best.</numerusform>
        </translation>
    </message>
</context>
</TS>
