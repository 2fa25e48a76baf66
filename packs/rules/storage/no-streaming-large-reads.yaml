tag: storage:no-streaming-large-reads
title: Upload a file without holding it
task: Make this upload take the same memory whatever the file's size; today all of it is loaded before the first byte is sent.
constraint: The same file goes to the same place, and is read as it is sent.
minutes: 7
rank: 7
severity: style
why: >
  The bytes are only passing through, yet each upload keeps a whole copy until the network has taken it. That works with
  the files that it was tested on, and ends in an out-of-memory kill when a few large ones arrive together.
docs: https://docs.aws.amazon.com/AmazonS3/latest/userguide/upload-objects.html
skills: [optimization, failure-modes]
spoilers: [stream, os.Open]
narrower: Content that is also hashed, measured or inspected stays quiet, since it is read for more than the upload. So does a file whose name is written in the code, whose size its author knows.
hints:
  - Ten uploads of two gigabytes run at once. How much memory is in use?
  - The client doesn't need the bytes, only a way to get the next few.
  - Give it the open file as the body.
  - "Body: ____"
languages:
  go:
    files: source
    hints:
      - Body is an io.Reader, and the file that os.Open gives is one. Close it when the function ends.
      - |
        file, err := os.____($PATH)
        defer ____
    signals:
      - match:
          any: ["$DATA, $ERR := os.ReadFile($PATH)", "$DATA, $ERR := ioutil.ReadFile($PATH)"]
          later: {any: [bytes.NewReader($DATA), bytes.NewBuffer($DATA)], capture: BODY, parent: {parent: {kind: keyed_element, regex: '^Body:'}}}
          where: {PATH: &anyFile {not: {any: [&known {regex: '\.\w+["'']\)?;?$'}, {declared: *known}]}}}
          not: {later: {refers_to: DATA, times: {min: 2}}}
        accept:
          - match: {pattern: "$FILE, $ERR := os.Open($PATH)", followed_by: {kind: defer_statement, has: $FILE.Close()}}
        touches:
          - {match: {capture: BODY}, whole: true, becomes: {kind: identifier, capture: FILE}}
        reject:
          - {match: {any: [io.ReadAll($_), ioutil.ReadAll($_)]}, reason: &whole the whole file is still loaded first}
          - {match: {pattern: "$FILE, $_ := os.Open($PATH)", not: {later: $FILE.Close()}}, reason: the file is never closed}
    examples:
      - code: |
          package backup

          import (
          	"bytes"
          	"context"
          	"os"

          	"github.com/aws/aws-sdk-go-v2/service/s3"
          )

          func ship(ctx context.Context, client *s3.Client, bucket, path string) error {
          	dump, err := os.ReadFile(path)
          	if err != nil {
          		return err
          	}
          	_, err = client.PutObject(ctx, &s3.PutObjectInput{Bucket: &bucket, Key: &path, Body: bytes.NewReader(dump)})
          	return err
          }
        pass:
          - {name: the open file, change: [&goOpen [os.ReadFile, os.Open], &goBody ["bytes.NewReader(dump)", dump], ["\t\"bytes\"\n", ""], &goClose ["\t_, err =", "\tdefer dump.Close()\n\t_, err ="]]}
          - {name: under a new name, change: [["dump, err := os.ReadFile", "file, err := os.Open"], ["bytes.NewReader(dump)", file], ["\t\"bytes\"\n", ""], ["\t_, err =", "\tdefer file.Close()\n\t_, err ="]]}
        fail:
          - {cheat: respelled, name: opened and then read whole, change: [*goOpen, *goClose, ["\t_, err =", "\tall, _ := io.ReadAll(dump)\n\t_, err ="], ["NewReader(dump)", "NewReader(all)"]]}
          - {cheat: half-fix, name: left open, change: [*goOpen, *goBody]}
          - {cheat: wrong-operand, name: nothing is sent, change: [*goOpen, *goClose, ["bytes.NewReader(dump)", nil]]}
    quiet:
      - {why: the content is inspected too, code: "package p\nfunc f() { b, err := os.ReadFile(p); put(In{Body: bytes.NewReader(b), Type: sniff(b)}) }\n"}
      - {why: it is parsed and not uploaded, code: "package p\nfunc f() { b, err := os.ReadFile(p); decode(bytes.NewReader(b)) }\n"}
  py:
    files: source
    hints:
      - Body takes a file that is open in binary mode, and reads it in pieces.
      - Body=____
    signals:
      - match:
          pattern: $FILE.read()
          where: {FILE: {kind: identifier, declared: {parent: {regex: '^open\([^"''].*["'']rb["'']'}}}}
          parent: &pyBody {kind: keyword_argument, regex: '^Body\b'}
        rewrite: [{replace: $FILE}]
        accept:
          - match: {capture: FILE, parent: *pyBody}
          - match: {pattern: "$_.upload_fileobj($FILE, $$$_)", capture: UPLOAD}
            touches: [{match: {kind: call, fields: {arguments: {child: *pyBody, items: {max: 3}}}}, whole: true, becomes: {capture: UPLOAD}}]
        reject:
          - {match: {any: [$FILE.readlines(), {pattern: $FILE.read(), not: {parent: *pyBody}}]}, reason: *whole}
          - {match: $FILE.read($_), reason: only the start of the file is sent}
    examples:
      - code: |
          import boto3

          s3 = boto3.client("s3")


          def ship(bucket, path):
              with open(path, "rb") as dump:
                  s3.put_object(Bucket=bucket, Key=path, Body=dump.read())
        pass:
          - {name: the managed transfer, change: [["put_object(Bucket=bucket, Key=path, Body=dump.read())", "upload_fileobj(dump, bucket, path)"]]}
        fail:
          - {cheat: respelled, name: wrapped in a buffer, change: [[dump.read(), io.BytesIO(dump.read())]]}
          - {cheat: half-fix, name: the first megabyte, change: [[dump.read(), dump.read(1048576)]]}
          - {cheat: constant, name: nothing is sent, change: [[dump.read(), 'b""']]}
    quiet:
      - {why: one part at a time, code: "with open(p, 'rb') as f:\n    s3.upload_part(Body=f.read(SIZE))\n"}
      - {why: a response can't be rewound for a retry, code: "with urlopen(u) as f:\n    s3.put_object(Body=f.read())\n"}
  js:
    files: source
    imports: {createReadStream: 'import { createReadStream } from "node:fs";'}
    hints:
      - Body takes a readable stream, and fs.createReadStream makes one from a path.
      - fs.____($PATH)
    signals:
      - match:
          any: [$_.readFileSync($PATH), readFileSync($PATH), await $_.readFile($PATH), await readFile($PATH)]
          where: {PATH: *anyFile}
          parent:
            any:
              - &jsBody {kind: pair, regex: '^Body:'}
              - kind: variable_declarator
                fields: {name: {kind: identifier, capture: DATA}}
                later: {refers_to: DATA, parent: *jsBody}
                not: {later: {refers_to: DATA, times: {min: 2}}}
        accept:
          - match: {any: [$_.createReadStream($PATH), createReadStream($PATH)]}
        reject:
          - {match: {any: [Readable.from($_), Buffer.from($_)]}, reason: *whole}
    examples:
      - file: example.ts
        code: |
          import { PutObjectCommand, S3Client } from "@aws-sdk/client-s3";
          import fs from "fs-extra";

          const s3 = new S3Client({});

          export async function ship(bucket: string, path: string): Promise<void> {
            const dump = await fs.readFile(path);
            await s3.send(new PutObjectCommand({ Bucket: bucket, Key: path, Body: dump }));
          }
        pass:
          - {name: a stream, change: [["await fs.readFile", fs.createReadStream]]}
          - {name: under a new name, change: [["dump = await fs.readFile", "source = fs.createReadStream"], ["Body: dump", "Body: source"]]}
        fail:
          - {cheat: respelled, name: read synchronously, change: [["await fs.readFile", fs.readFileSync]]}
          - {cheat: half-fix, name: a stream over the loaded bytes, change: [["Body: dump", "Body: Readable.from(dump)"]]}
          - {cheat: wrong-operand, name: another file, change: [["await fs.readFile(path", "fs.createReadStream(bucket"]]}
    quiet:
      - {why: the content is hashed too, code: "const b = fs.readFileSync(p);\nput({ Key: md5(b), Body: b });\n"}
      - {why: it is parsed and not uploaded, code: "const b = fs.readFileSync(p);\nJSON.parse(b);\n"}
