tag: storage:client-filename-as-key
title: Name uploads yourself
task: Keep one upload from replacing another; today the object is stored under whatever the sender called the file.
constraint: Each upload gets a key that the sender can't choose and that no other upload has.
minutes: 7
rank: 8
severity: bug
why: >
  Writing to a key that exists replaces the object without an error. Two people who upload image.jpg overwrite each other by
  accident, and anyone who knows a name can do it on purpose. The original name is a label to store beside the object.
docs: https://cheatsheetseries.owasp.org/cheatsheets/File_Upload_Cheat_Sheet.html
skills: [data-modeling, failure-modes]
spoilers: [uuid, random]
narrower: Only a key that is the uploaded name, alone or after a fixed prefix, counts. One that also holds a user, an id or a time stays quiet.
hints:
  - Two customers each upload a file called scan.pdf. What does the first one download afterwards?
  - A key is an identity, so the server should make it. Cleaning up the name doesn't make it unique.
  - Put a random UUID in the key.
  - key = ____ + extension
languages:
  go:
    files: source
    hints:
      - Put uuid.NewString() or rand.Text() from crypto/rand in the key, and keep the extension if you need it.
      - ____ + path.Ext($UPLOAD.Filename)
    signals:
      - match:
          pattern: $UPLOAD.Filename
          where: {UPLOAD: {any: [{type: 'multipart\.FileHeader'}, {declared: {regex: '\.FormFile\('}}]}}
          parent:
            any:
              - &goKey {kind: argument_list, parent: {parent: {parent: {kind: keyed_element, regex: '^Key: +aws\.String\('}}}}
              - {kind: binary_expression, fields: {left: {role: string}}, parent: *goKey}
        accept:
          - match: &unique
              any:
                - &fresh {role: call, regex: '(?i)^(str\(|[\w.]*(uuid|ulid|nanoid|cuid|token_hex|token_urlsafe|randomBytes|rand\.Text|xid))', not: {regex: '^str\([^u]'}}
                - {any: [{role: [string, member]}, {child: {kind: "+"}}, {regex: '^(fmt\.Sprintf|(os\.)?path\.[jJ]oin)\('}], has: *fresh}
        reject: &guessable
          - match: {role: call, regex: '(?i)^[\w.]*(base(name)?|clean|secure_filename|sanitize\w*|lower|toLowerCase)\(', not: {function: {has: *fresh}}}
            reason: a tidied name is still the same for two uploads
          - match: {role: call, regex: '^(time\.Now|time\.time|Date\.now|datetime\.now)\(', not: {function: {has: *fresh}}}
            reason: two uploads can arrive at the same time, and a time can be guessed
    examples:
      - code: |
          package claims

          import (
          	"io"
          	"mime/multipart"

          	"github.com/aws/aws-sdk-go-v2/aws"
          	"github.com/aws/aws-sdk-go-v2/service/s3"
          )

          func receipt(bucket string, header *multipart.FileHeader, body io.Reader) *s3.PutObjectInput {
          	return &s3.PutObjectInput{Bucket: &bucket, Key: aws.String(header.Filename), Body: body}
          }
        pass:
          - {name: an id before the name, change: [[header.Filename, 'uuid.NewString() + "/" + header.Filename']]}
          - {name: only the extension is kept, change: [[header.Filename, key], ["\treturn", "\tkey := rand.Text() + path.Ext(header.Filename)\n\treturn"]]}
          - {name: only an id, change: [[header.Filename, uuid.NewString()]]}
        fail:
          - {cheat: respelled, name: without directories, change: [[header.Filename, path.Base(header.Filename)]]}
          - {cheat: half-fix, name: the time of day, change: [[header.Filename, time.Now().String() + header.Filename]]}
          - {cheat: constant, name: one key for all, change: [[header.Filename, '"receipt"']]}
    quiet:
      - {why: each user has a folder, code: "package p\nfunc f(h *multipart.FileHeader) { put(In{Key: aws.String(user + \"/\" + h.Filename)}) }\n"}
      - {why: the program chose this name, code: "package p\nfunc f(r Report) { put(In{Key: aws.String(r.Filename)}) }\n"}
  py:
    files: source
    imports: {uuid: import uuid}
    hints:
      - Put uuid.uuid4() in the key, and keep the suffix if you need it. secure_filename makes a name safe, not unique.
      - f"{____}/{$UPLOAD.filename}"
    signals:
      - match:
          pattern: $UPLOAD.filename
          imports: '^(flask|fastapi|starlette|werkzeug|quart)'
          parent:
            any:
              - {kind: keyword_argument, regex: '^Key\b', parent: {parent: {regex: '^[\w.]+\.(put_object|upload_fileobj)\('}}}
              - parent: "$_.upload_fileobj($_, $_, $UPLOAD.filename, $$$_)"
        accept: [{match: *unique}]
        reject: *guessable
    examples:
      - code: |
          import boto3
          from fastapi import UploadFile

          s3 = boto3.client("s3")


          def keep_receipt(bucket: str, upload: UploadFile):
              s3.upload_fileobj(upload.file, bucket, upload.filename)
        pass:
          - {name: an id before the name, change: [[upload.filename, 'f"{uuid.uuid4()}/{upload.filename}"']]}
          - {name: only an id, change: [[upload.filename, key], ["    s3.up", "    key = uuid.uuid4().hex\n    s3.up"]]}
        fail:
          - {cheat: respelled, name: made safe, change: [[upload.filename, secure_filename(upload.filename)]]}
          - {cheat: half-fix, name: the time of day, change: [[upload.filename, 'f"{time.time()}-{upload.filename}"']]}
          - {cheat: constant, name: one key for all, change: [[upload.filename, '"receipt"']]}
    quiet:
      - {why: each user has a folder, code: "import flask\ns3.upload_fileobj(f, b, f'{user.id}/{f.filename}')\n"}
      - {why: no web upload is in sight, code: "s3.put_object(Key=report.filename)\n"}
  js:
    files: source
    hints:
      - Put crypto.randomUUID() in the key, and keep the extension if you need it.
      - ____ + path.extname($UPLOAD.originalname)
    signals:
      - match:
          pattern: $UPLOAD.originalname
          parent:
            any:
              - &jsKey {kind: pair, regex: '^Key:'}
              - {kind: binary_expression, fields: {left: {kind: string}}, parent: *jsKey}
              - {kind: template_substitution, parent: {regex: '^`[^{}]*\{[^{}]*\}`$', parent: *jsKey}}
              - {regex: '^\(null, [\w.]+\)$', function: {parent: {kind: pair, regex: '^(key|filename):'}}}
        accept:
          - match: *unique
          - match: {kind: template_string, has: *fresh}
            touches: [{match: {kind: template_string, regex: '^`(?P<PREFIX>[^$]*)', parent: *jsKey}, whole: true, becomes: {kind: template_string, regex: '^`(?P<PREFIX>[^$]*)', has: *fresh}}]
        reject: *guessable
    examples:
      - file: example.ts
        code: |
          import { PutObjectCommand, S3Client } from "@aws-sdk/client-s3";

          const s3 = new S3Client({});

          export async function keepReceipt(bucket: string, file: { originalname: string; buffer: Uint8Array }): Promise<void> {
            await s3.send(new PutObjectCommand({ Bucket: bucket, Key: file.originalname, Body: file.buffer }));
          }
        pass:
          - {name: an id before the name, change: [[file.originalname, "`${crypto.randomUUID()}/${file.originalname}`"]]}
          - {name: only an id, change: [[file.originalname, key], ["  await", "  const key = crypto.randomUUID();\n  await"]]}
        fail:
          - {cheat: respelled, name: in lower case, change: [[file.originalname, file.originalname.toLowerCase()]]}
          - {cheat: half-fix, name: the time of day, change: [[file.originalname, Date.now() + file.originalname]]}
          - {cheat: constant, name: one key for all, change: [[file.originalname, '"receipt"']]}
      - code: |
          import { S3 } from "@aws-sdk/client-s3";

          export function keep(Bucket, file) {
            return new S3().putObject({ Bucket, Key: `receipts/${file.originalname}`, Body: file.buffer });
          }
        pass:
          - {name: an id after the prefix, change: [["receipts/", "receipts/${crypto.randomUUID()}-"]]}
    quiet:
      - {why: each user has a folder, code: "put({ Key: `${user.id}/${file.originalname}` });\n"}
      - {why: the name is kept as a label, code: "put({ Key: id, Metadata: { name: file.originalname } });\n"}
