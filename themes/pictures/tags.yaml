animal: 🐄 🐖
