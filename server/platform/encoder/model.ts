/** The sentence encoder (Apache-2.0), and the runtime that it was tried with. */
export const model = {
  name: 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
  runtime: { name: 'onnxruntime-node', version: '1.31.1' },
  /** Layers 4 and 8 still know the words and their order. The last knows the topic. */
  innerLayers: ['/encoder/layer.3/output/LayerNorm/Add_1_output_0', '/encoder/layer.7/output/LayerNorm/Add_1_output_0'],
  lastLayer: 'last_hidden_state',
  width: 384,
  maxTokens: 96,
  files: {
    weights: {
      path: 'onnx/model_quint8_avx2.onnx',
      bytes: 118_453_870,
      sha256: '98a01d88b7de996cdea58c32ca71208c09968d143798814b2ea09d3439dc334f',
    },
    tokenizer: {
      path: 'tokenizer.json',
      bytes: 9_081_518,
      sha256: '2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8',
    },
    tokenizerConfig: {
      path: 'tokenizer_config.json',
      bytes: 526,
      sha256: '5036ea374ffedd706e3bef33e2e0d6953cb868ef8a490e76e32ba0faa37a6b9b',
    },
  },
};

export type ModelFile = typeof model.files.weights;
