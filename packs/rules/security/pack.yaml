title: Security
imports:
  go: '^crypto(/|$)|^golang\.org/x/(crypto|oauth2)|jwt|go-jose|paseto|go-oidc|gorilla/(sessions|securecookie|csrf)|casbin|hashicorp/vault|^net/smtp$|go-openai|stripe-go|twilio-go|sendgrid-go|aws-sdk-go.*/credentials$'
  rust: '^(ring|rustls|openssl|sha[12]|md-?5|hmac|argon2|bcrypt|scrypt|pbkdf2|aes_gcm|jsonwebtoken|oauth2|secrecy)\b'
  py: '^(hashlib|hmac|secrets|ssl|jwt|jose|bcrypt|argon2|passlib|cryptography|Crypto(dome)?|nacl|itsdangerous|authlib|oauthlib|requests_oauthlib|flask_(login|bcrypt|jwt_extended)|werkzeug\.security|fastapi\.security|django\.contrib\.auth|requests|httpx|smtplib|anthropic|paramiko|hvac|stripe|twilio|sendgrid|openai)(\.|$)'
  js: &node '^((node:)?(crypto|tls)|crypto-js|md5|jsonwebtoken|jose|express-jwt|bcrypt(js)?|argon2|passport(-[\w-]+)?|(express|cookie)-session|helmet|csurf|next-auth|@nestjs/(jwt|passport)|stripe|twilio|@sendgrid/mail|nodemailer|axios|node-fetch|@anthropic-ai/sdk|openai)(/|$)'
  ts: *node
  java: '^(java\.security|javax\.(crypto|net\.ssl)|org\.(springframework\.security|bouncycastle|mindrot|apache\.shiro)|io\.jsonwebtoken|com\.(auth0|nimbusds))\b'
  csharp: '^(System\.(Security|IdentityModel)|Microsoft\.(IdentityModel|AspNetCore\.(Authentication|Authorization|Identity))|BCrypt)\b'
  kotlin: '^(java\.security|javax\.(crypto|net\.ssl)|org\.(springframework\.security|mindrot)|io\.(jsonwebtoken|ktor\.server\.auth)|com\.auth0|androidx\.security)\b'
  swift: '^(CryptoKit|Crypto|CommonCrypto|CryptoSwift|Security|LocalAuthentication|JWT(Kit)?|KeychainAccess)$'
left_out:
  security:sql-injection-concat: It is the same flaw as db:sql-injection-concat, which covers it.
  security:missing-input-validation: Validation often happens in another layer, and only the domain says what is valid.
  security:plaintext-password-storage: A variable named password may already hold a hash, or the model may hash it on saving.
  security:no-https-enforcement: TLS usually ends at a proxy, so a plain listener says nothing.
  security:overly-broad-permissions: What a role or a file needs to allow isn't in the source.
  security:cors-wildcard: A wildcard is right for a public API, and api:overly-permissive-cors covers its use with credentials.
  security:missing-csrf-protection: Protection may come from middleware, cookie attributes or token authentication in other files.
  security:missing-rate-limit: Limits are usually enforced by a gateway or by middleware in another file.
