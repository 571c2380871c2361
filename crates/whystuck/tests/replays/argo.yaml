evidence:
  answered:
  - objects:
      detail: full
      filter: all
      kind: Application.argoproj.io
  discovery:
    broken: {}
    resources:
    - deletable: true
      kind: Application.argoproj.io
      namespaced: true
      plural: applications
      versions:
      - v1
  objects:
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:07Z"
      finalizerManagers: {}
      generateName: web-5747bb4fd6-
      labels:
        app: web
        pod-template-hash: 5747bb4fd6
      name: web-5747bb4fd6-v7kcr
      namespace: argo
      ownerReferences:
      - apiVersion: apps/v1
        blockOwnerDeletion: true
        controller: true
        kind: ReplicaSet
        name: web-5747bb4fd6
        uid: 00000002-0000-4000-8000-000000000002
      uid: 00000003-0000-4000-8000-000000000003
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-gvm8d
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: kube-api-access-gvm8d
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:24Z"
        message: ""
        reason: ""
        status: "True"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:09Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:24Z"
        message: ""
        reason: ""
        status: "True"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:24Z"
        message: ""
        reason: ""
        status: "True"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:09Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://1ca8087076c79e175e084e515c72e398f0ce65436f657058e9a6a39666a3330b
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          running: {}
      phase: Running
  - detail: full
    kind: Deployment.apps
    metadata:
      annotations:
        argocd.argoproj.io/tracking-id: shop:apps/Deployment:argo/web
        deployment.kubernetes.io/revision: "1"
      creationTimestamp: "2025-01-01T11:59:01Z"
      finalizerManagers: {}
      labels: {}
      name: web
      namespace: argo
      uid: 00000012-0000-4000-8000-000000000012
    spec:
      replicas: 1
      suspend: false
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - image: lab.test/busybox:1
            name: main
          hostNetwork: false
          restartPolicy: Always
          terminationGracePeriodSeconds: 1
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:29Z"
        message: Deployment has minimum availability.
        reason: MinimumReplicasAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2025-01-01T11:59:05Z"
        message: ReplicaSet "web-5747bb4fd6" has successfully progressed.
        reason: NewReplicaSetAvailable
        status: "True"
        type: Progressing
      failed: 0
      numberReady: 0
      readyReplicas: 1
  - detail: full
    kind: ReplicaSet.apps
    metadata:
      annotations:
        argocd.argoproj.io/tracking-id: shop:apps/Deployment:argo/web
        deployment.kubernetes.io/desired-replicas: "1"
        deployment.kubernetes.io/max-replicas: (withheld)
        deployment.kubernetes.io/revision: "1"
      creationTimestamp: "2025-01-01T11:59:03Z"
      finalizerManagers: {}
      labels:
        app: web
        pod-template-hash: 5747bb4fd6
      name: web-5747bb4fd6
      namespace: argo
      ownerReferences:
      - apiVersion: apps/v1
        blockOwnerDeletion: true
        controller: true
        kind: Deployment
        name: web
        uid: 00000012-0000-4000-8000-000000000012
      uid: 00000002-0000-4000-8000-000000000002
    spec:
      replicas: 1
      suspend: false
      template:
        metadata:
          labels:
            app: web
            pod-template-hash: 5747bb4fd6
        spec:
          containers:
          - image: lab.test/busybox:1
            name: main
          hostNetwork: false
          restartPolicy: Always
          terminationGracePeriodSeconds: 1
    status:
      failed: 0
      numberReady: 0
      readyReplicas: 1
  - detail: full
    kind: Application.argoproj.io
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:58:48Z"
      finalizerManagers: {}
      labels: {}
      name: shop
      namespace: argo
      uid: 00000013-0000-4000-8000-000000000013
    spec:
      suspend: false
      syncPolicy:
        automated:
          selfHeal: true
    status: {}
question:
  overdue: 2
  topic:
    objects:
    - kind: Pod
      name: web-5747bb4fd6-v7kcr
      namespace: argo
time: "2025-01-01T12:00:00.117615492Z"
