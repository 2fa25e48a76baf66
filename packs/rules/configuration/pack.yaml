title: Configuration
imports:
  go: '^os$|joho/godotenv|spf13/viper|/envconfig$|caarlos0/env|knadh/koanf|/cleanenv$'
  rust: '^(std::env|dotenvy?|config|figment|envy)(::|$)'
  py: '^(os|configparser|dotenv|decouple|environs?|dynaconf|pydantic_settings)$'
  js: &node '^(dotenv(-\w+)?(/config)?|(node:)?process|config|convict|nconf|envalid|env-var)$|^@(nestjs/config|dotenvx/|t3-oss/env|next/env)'
  ts: *node
  java: &jvm '^(java\.util\.Properties|com\.typesafe\.config|io\.github\.cdimascio|org\.eclipse\.microprofile\.config|org\.springframework\.(boot\.context\.properties|core\.env|beans\.factory\.annotation\.Value)|com\.sksamuel\.hoplite|io\.ktor\.server\.config)\b'
  kotlin: *jvm
  csharp: '^(Microsoft\.Extensions\.(Configuration|Options)|System\.Configuration|DotNetEnv)\b'
  swift: '^(Configuration|DotEnv|SwiftDotenv|FirebaseRemoteConfig)$'
left_out:
  configuration:flag-without-expiry: A flag's age and owner are kept in the flag service or the history, not in the file.
  configuration:config-scattered: It shows only across many files, and its fix spans them too.
  configuration:missing-schema-validation: Loaded settings are often validated by the caller, in another file.
  configuration:hardcoded-env-values: An address in the code may be the same in every environment, and a file doesn't say.
  configuration:no-config-reload: Restarting to pick up a change is a sound design for most services.
  configuration:missing-config-docs: Settings are documented outside the source.
